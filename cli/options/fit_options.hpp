#pragma once

#include <scalescout/fit.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace scalescout::cli {

/// `options`, followed by those that steer the fitter (--term, --change-after).
[[nodiscard]] std::vector<Option> with_fit_options(std::vector<Option> options);

[[nodiscard]] FitOptions read_fit_options(const Arguments& arguments, const std::vector<std::string>& parameters);

/// Adds a warning for each --change-after that has no measurement on one of its sides.
void warn_of_unseen_changes(const Arguments& arguments, const Measurements& measurements,
                            std::vector<std::string>& warnings);

/// Throws InputError, naming `option`, if there is no such parameter.
[[nodiscard]] std::size_t parameter_index(std::string_view option, std::string_view name,
                                          const std::vector<std::string>& parameters);

/// Reads the value of an `--at`, as in "p=1024,n=2GB". A parameter may be left out where `defaults` is not NaN.
[[nodiscard]] Point parse_point(std::string_view text, const Measurements& measured, Point defaults = {});

/// The value of each parameter that never varies, and NaN for the others.
[[nodiscard]] Point constant_values(const Measurements& measurements);

/// The points of all `--at` flags. Parameters that never vary may be left out.
[[nodiscard]] std::vector<Point> read_targets(const Arguments& arguments, const Measurements& measurements);

}  // namespace scalescout::cli
