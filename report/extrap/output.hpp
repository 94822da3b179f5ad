#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/extrap/function.hpp"

namespace scalescout::report {

/// The repetitions at one point.
struct PointSummary {
    std::uint32_t point = 0;
    double mean = 0;
    double median = 0;
    /// NaN where a file holds statistics in place of the values.
    double deviation = 0;
    double minimum = 0;
    double maximum = 0;
};

/// What Extra-P's `--print` draws from.
struct ExtrapExperiment {
    const Measurements& measurements;
    /// The same, read so that this measure of a point's samples is the one that Extra-P takes.
    std::function<const Measurements&(classic::Measure)> read_for;
    /// One per series.
    std::vector<classic::Result> results;
    ExtrapNotation notation;

    /// In the order of their first appearance.
    [[nodiscard]] std::vector<std::string> distinct(std::string Series::* name) const;
    [[nodiscard]] std::vector<PointSummary> summaries(std::size_t series) const;
};

/// The output for "all", "functions-python" and the like; empty if `name` is not one of them.
[[nodiscard]] std::optional<std::string> extrap_preset(const ExtrapExperiment& experiment, std::string_view name);

/// A line per model from a format string such as "{callpath}: {model:python}". Throws InputError if it is malformed.
[[nodiscard]] std::string extrap_formatted(const ExtrapExperiment& experiment, std::string_view format);

}  // namespace scalescout::report
