#pragma once

#include <scalescout/measurements.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace scalescout::answers {

/// A run that was stopped early or is still under way, with what its marks say of its end. Values are in the series'
/// unit.
struct ShortRun {
    /// Index into `Measurements::points`, and the point itself.
    std::uint32_t point = 0;
    Point at;
    /// Empty if the input gives none.
    std::string id;
    Mark last;
    /// The median of its whole value, and the ends of the interval.
    double value = 0;
    double low = 0;
    double high = 0;
    /// The probability that the whole run stays within the limit, if one was asked about and the metric is a time.
    std::optional<double> within;
};

}  // namespace scalescout::answers
