#pragma once

#include <cstdint>
#include <span>

#include "experiments/calibration/log_score.hpp"

namespace scalescout::calibration {

/// The backtests of one data set, or all the planted ones.
struct TrainingSet {
    std::span<const ExampleGroup> groups;
    /// How often it is drawn from, against the others.
    double weight = 1;
};

/// Minimises the log score with Adam. It runs on the calling thread alone, and gives the same numbers each time.
[[nodiscard]] Priors train_priors(std::span<const TrainingSet> sets, std::size_t steps, std::uint64_t seed);

}  // namespace scalescout::calibration
