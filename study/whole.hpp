#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace scalescout {

/// The series of `metric` whose values add up to a whole run, with nothing counted twice: the roots of an inclusive
/// call tree, a largest region that is named like `main` or `total`, or else every region.
[[nodiscard]] std::vector<std::size_t> parts_of_whole(const Measurements& measured, const std::string& metric);

}  // namespace scalescout
