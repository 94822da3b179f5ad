#pragma once

#include <scalescout/measurements.hpp>

#include <string>
#include <vector>

namespace scalescout {

/// Converts the points of `other` to the units of `reference`, which has the same parameters in the same order.
void match_parameter_units(const Measurements& reference, Measurements& other, std::vector<std::string>& warnings);

/// Makes two sets of measurements comparable: afterwards they have the same parameters in the same order, and series
/// `i` of each is the same region and metric in the same unit. Regions that only one has are dropped with a warning.
/// Throws InputError if the parameters differ, or if nothing is left.
void align_versions(Measurements& old_version, Measurements& new_version, std::vector<std::string>& warnings);

/// The points of either series that lie within the ranges of both; all of them, unless that leaves two or more.
[[nodiscard]] std::vector<Point> shared_points(const Measurements& old_version, const Measurements& new_version,
                                               std::size_t series);

}  // namespace scalescout
