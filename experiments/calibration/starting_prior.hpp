#pragma once

#include "base/random.hpp"
#include "modeler/calibration/prior.hpp"

namespace scalescout::calibration {

/// Where the training starts: kinds from almost no deviation to a rough one, and the search's idea of what is common.
[[nodiscard]] modeler::Prior starting_prior(Random random);

/// For each number, the change that counts as a large one. For a positive number it is that of the logarithm.
[[nodiscard]] modeler::Prior prior_scales();

}  // namespace scalescout::calibration
