#pragma once

#include <scalescout/measurements.hpp>

#include <string>

#include "formats/json/json.hpp"
#include "formats/measurements/collector.hpp"

/// What Extra-P's formats have no place for, as JSON that rides along in comments and extra keys.
namespace scalescout::formats {

/// Starts a comment of Extra-P text that holds such JSON.
inline constexpr std::string_view extras_comment = "#scalescout ";

/// The region, behind its categories if it has any: Extra-P tells series apart by region and metric alone.
[[nodiscard]] std::string extrap_region(const Series& series);

[[nodiscard]] std::string labels_json(const Labels& labels);
[[nodiscard]] Labels read_labels(const Json* object);

[[nodiscard]] std::string runs_json(const Measurements& measurements);
/// Appends to the collector's runs.
void read_runs(const Json& list, Collector& collector);
/// The run that `number` names, counted from `first_run`. It must be a finished one at `point`.
[[nodiscard]] std::uint32_t read_run_number(const Json& number, std::size_t first_run, std::uint32_t point,
                                            Collector& collector);

/// The samples of a series by their points, in the order of `Measurements::points`.
[[nodiscard]] std::vector<std::vector<Sample>> samples_by_point(const Series& series);

}  // namespace scalescout::formats
