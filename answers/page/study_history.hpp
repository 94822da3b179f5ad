#pragma once

#include <scalescout/fit.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "study/ledger.hpp"
#include "study/study.hpp"

namespace scalescout::answers {

struct NextRun {
    Point point;
    std::optional<double> expected_cost;
    std::string reason;
    std::optional<double> stop_after;
};

/// What the first runs of a study cost, and what they alone predict at each target.
struct StudyProgress {
    std::size_t runs = 0;
    double spent = 0;
    std::vector<Prediction> predictions;
};

struct StudyHistory {
    const Study& study;
    /// Aligned with the study.
    const Measurements& measured;
    Ledger ledger;
    std::string unit;
    std::vector<StudyProgress> progress;
    std::vector<NextRun> next_round;
    /// Why there is no next round, if that is known.
    std::string conclusion;
};

/// Fits the log up to each of its runs, and leaves the next round empty. `models` are those of the whole log.
[[nodiscard]] StudyHistory study_history(const Study& study, const Measurements& measured,
                                         std::span<const Model> models, const FitOptions& options, double level);

}  // namespace scalescout::answers
