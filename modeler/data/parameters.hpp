#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout {

/// Throws InputError, naming the flag `option`, if there is no such parameter.
[[nodiscard]] std::size_t parameter_index(std::string_view option, std::string_view name,
                                          const std::vector<std::string>& parameters);

/// `p` and `np`, or a word for what a program runs on, as in `num_threads` or `NNodes`.
[[nodiscard]] bool names_cores(std::string_view name);

/// The value of each parameter that never varies, and NaN for the others.
[[nodiscard]] Point constant_values(const Measurements& measurements);

/// The parameter in which the first target lies furthest beyond the data; failing that, the one with the most values.
[[nodiscard]] std::size_t leading_parameter(const Measurements& measurements, const std::vector<Point>& targets);

/// Empty if the parameter has none.
[[nodiscard]] inline std::string parameter_unit(const Measurements& measured, std::size_t parameter) {
    return parameter < measured.parameter_units.size() ? measured.parameter_units[parameter] : "";
}

/// The point with one value changed.
[[nodiscard]] inline Point with_value(Point point, std::size_t parameter, double value) {
    point[parameter] = value;
    return point;
}

/// As in "n=9000,k=3": all parameters but one, or all of them.
[[nodiscard]] std::string values_text(std::span<const std::string> parameters, const Point& point,
                                      std::size_t left_out = SIZE_MAX);

}  // namespace scalescout
