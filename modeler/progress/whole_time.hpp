#pragma once

#include <scalescout/measurements.hpp>

#include <vector>

#include "modeler/predictive/marginal.hpp"

namespace scalescout::modeler {

/// For each of the series' courses, the natural logarithm of the value at which that run ends, or would have.
[[nodiscard]] std::vector<Marginal> whole_times(const Series& series);

}  // namespace scalescout::modeler
