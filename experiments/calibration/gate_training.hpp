#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "experiments/calibration/examples.hpp"

namespace scalescout::calibration {

/// Examples that are drawn, and left out, together.
struct TrainingSet {
    std::span<const Example> examples;
    /// Against the other sets.
    double weight = 1;
    bool synthetic = false;
};

struct TrainedGate {
    /// As `modeler::Gate` takes them.
    std::vector<float> weights;
    /// What libtorch's forward pass makes of the first leg that it was given, to hold Eigen's against.
    std::vector<float> first_output;
};

/// Runs on one thread, so that the seed decides the result.
[[nodiscard]] TrainedGate train_gate(std::span<const TrainingSet> sets, std::size_t steps, std::uint64_t seed);

}  // namespace scalescout::calibration
