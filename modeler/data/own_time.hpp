#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "modeler/data/observations.hpp"

namespace scalescout {

/// A region without the regions inside it.
struct OwnTime {
    /// Index into `Measurements::series`.
    std::size_t series = 0;
    /// The last name of its call path.
    std::string_view function;
    /// A difference keeps the noise of what it was taken from.
    modeler::Observations observations;
    /// The series of the regions directly inside it.
    std::vector<std::size_t> inside;
};

struct OwnTimes {
    std::vector<OwnTime> regions;
    /// The series that add up to the whole run.
    std::vector<std::size_t> outermost;
    /// The regions' sum over the whole run's time. It is above 1 where regions overlap, as maxima over ranks do.
    double overlap = 1;
    std::vector<std::string> warnings;
};

/// `series` are those of one metric and categories. Where a flat list of regions adds up to more than its whole,
/// the values decide which lie inside which.
[[nodiscard]] OwnTimes own_times(const Measurements& measured, std::span<const std::size_t> series);

/// Adds `sign` times `part` at the points that both have. The noise adds up whatever the sign.
void add_observations(modeler::Observations& sum, const modeler::Observations& part, double sign);

}  // namespace scalescout
