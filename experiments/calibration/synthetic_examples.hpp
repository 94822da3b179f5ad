#pragma once

#include "experiments/calibration/examples.hpp"

namespace scalescout::calibration {

/// Predictions for a file of synthetic regions on one random grid. From these the gate learns when a formula is true.
[[nodiscard]] std::vector<Example> synthetic_examples(Random random);

}  // namespace scalescout::calibration
