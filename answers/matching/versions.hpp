#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace scalescout {

/// Converts the points of `other` to the units of `reference`, which has the same parameters in the same order.
void match_parameter_units(const Measurements& reference, Measurements& other, std::vector<std::string>& warnings);

/// The same region and metric in two versions, as indices into their series. One version may lack it.
struct SeriesPair {
    std::optional<std::size_t> old_series;
    std::optional<std::size_t> new_series;
};

/// Makes two sets of measurements comparable: afterwards they have the same parameters in the same order, and the
/// series of a pair have the same unit and direction. Throws InputError if the parameters differ.
[[nodiscard]] std::vector<SeriesPair> align_versions(Measurements& old_version, Measurements& new_version,
                                                     std::vector<std::string>& warnings);

/// The points of either series that lie within the ranges of both; all of them, unless that leaves two or more.
[[nodiscard]] std::vector<Point> shared_points(const Measurements& old_version, const Measurements& new_version,
                                               const SeriesPair& pair);

}  // namespace scalescout
