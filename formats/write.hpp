#pragma once

#include <scalescout/measurements.hpp>

#include <string>

namespace scalescout::formats {

/// One row per sample or mark, run after run, and one for each run that has neither. Columns that would stay empty are
/// left out. Runs without an id get one. Save the text with `write_file`.
[[nodiscard]] std::string to_csv(const Measurements& measurements);

/// What `to_csv` calls the columns of parameters without a unit.
[[nodiscard]] std::vector<std::string> parameter_headers(std::vector<std::string> parameters);

/// They hold no marks. What else Extra-P's formats have no place for (units, categories, runs) goes into comments or
/// extra keys, which Extra-P passes over and `read` restores.
[[nodiscard]] std::string to_extrap_text(const Measurements& measurements);
[[nodiscard]] std::string to_json_lines(const Measurements& measurements);

/// Why Extra-P would refuse these measurements in those formats; empty if it would not.
[[nodiscard]] std::string extrap_objection(const Measurements& measurements, bool as_text);

}  // namespace scalescout::formats
