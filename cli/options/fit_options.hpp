#pragma once

#include <scalescout/fit.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::cli {

/// `options`, followed by those that steer the fitter (--term, --change-after).
[[nodiscard]] std::vector<Option> with_fit_options(std::vector<Option> options);

[[nodiscard]] FitOptions read_fit_options(const Arguments& arguments, const Measurements& measured);

/// Adds a warning for each --change-after that has no measurement on one of its sides.
void warn_of_unseen_changes(const Arguments& arguments, const Measurements& measurements,
                            std::vector<std::string>& warnings);

/// The points of all `--at` flags, as in "p=256,512,n=2GB" or "p=64..4096", with NaN where a flag gives no value.
[[nodiscard]] std::vector<Point> read_partial_points(const Arguments& arguments, const Measurements& measurements);

/// The same, where only parameters that never vary may be left out.
[[nodiscard]] std::vector<Point> read_targets(const Arguments& arguments, const Measurements& measurements);

}  // namespace scalescout::cli
