#pragma once

#include <scalescout/fit_options.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout {

/// Reads `[METRIC:]PARAMETER=HOW`, where HOW is `none`, `linear` or a power. Throws InputError.
[[nodiscard]] Assumption parse_assumption(std::string_view text, const std::vector<std::string>& parameters);

/// Throws InputError if one is for a metric that was not measured.
void check_assumed_metrics(const std::vector<Assumption>& assumptions, const Measurements& measured);

/// By the last assumption on the parameter that is for the series' metric, or for all.
[[nodiscard]] std::optional<double> assumed_power(const FitOptions& options, const Series& series,
                                                  std::size_t parameter);

}  // namespace scalescout
