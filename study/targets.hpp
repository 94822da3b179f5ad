#pragma once

#include <scalescout/measurements.hpp>

#include <vector>

namespace scalescout {

/// For a study that names no target: a point one step beyond each parameter's largest value, then the largest and the
/// middle values, so that the runs map the whole range. `values` are those of a `Study`.
[[nodiscard]] std::vector<Point> mapping_targets(const std::vector<std::vector<double>>& values);

}  // namespace scalescout
