#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <scalescout/model.hpp>
#include "experiments/calibration/backtest.hpp"

namespace scalescout::calibration {

/// All on a log scale.
struct Miss {
    /// Of the prediction and of the ruler, over the truth.
    double value = 0;
    double ruler = 0;
    /// From the prediction to the ends of its 90% interval; and the same for the noise of the held-out runs.
    double lower = 0;
    double upper = 0;
    double noise = 0;
};

[[nodiscard]] Miss miss_of(const Prediction& prediction, const Question& question);

/// Each data set counts alike.
struct Scores {
    std::size_t sets = 0;
    /// The geometric mean over the sets of each one's mean |miss|; and that over the ruler's.
    double error = 0;
    double error_ratio = 0;
    double coverage = 0;
    /// The same for the interval's width plus 20 times the distance by which it misses (Gneiting and Raftery, 2007).
    /// The ruler's interval is given the width that holds 90%, chosen in hindsight.
    double interval_score = 0;
    double interval_score_ratio = 0;
    /// The share that is over 2 times off where the ruler is within 25%.
    double blunders = 0;
};

/// No set may be empty. The intervals are stretched by `widening`, and then include the noise.
[[nodiscard]] Scores scores_of(std::span<const std::vector<Miss>> sets, double widening = 1);

}  // namespace scalescout::calibration
