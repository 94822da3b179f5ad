#pragma once

#include "experiments/calibration/examples.hpp"

namespace scalescout::calibration {

/// Drops the samples that have no logarithm, in their value or their point.
void keep_positive(Measurements& measurements);

/// What the fitter saw of one series, and what it was asked.
struct ScoredBacktest {
    struct Target {
        Point at;
        double measured = 0;
        Example example;
    };

    /// Its samples refer to the points of the whole measurements.
    Series shown;
    std::vector<Target> targets;
};

/// Each series' three largest values of the first parameter (one, in a grid), predicted from four values or more that
/// end at least `ratio` times below.
[[nodiscard]] std::vector<ScoredBacktest> scored_backtests(const Measurements& measurements, double ratio);

/// Backtests to learn from: the data is cut anywhere, in any parameters, and is shown as users might have it: with
/// fewer values, points, repetitions or regions.
[[nodiscard]] std::vector<Example> random_backtests(const Measurements& measurements, std::size_t cuts,
                                                    const Random& random);

}  // namespace scalescout::calibration
