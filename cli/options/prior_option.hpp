#pragma once

#include <scalescout/fit.hpp>

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "study/study.hpp"

namespace scalescout::cli {

[[nodiscard]] Option prior_option();

/// Models of the file that --prior names, for the parameters and series of `measured`; for every series, while that has
/// none. Empty without the option. Throws InputError if the two have nothing in common.
[[nodiscard]] std::vector<Model> read_priors(const Arguments& arguments, const Measurements& measured,
                                             std::vector<std::string>& warnings);

/// The same for a study that has yet to show what it measures. Prints its warnings.
[[nodiscard]] FitOptions study_fit_options(const Arguments& arguments, const Study& study);

/// Names the series that have no prior, if there are priors.
void add_missing_priors(const Measurements& measured, const FitOptions& options, std::vector<std::string>& warnings);

/// Names the series that contradict their prior, for commands that show no diagnostics of their own.
void add_dropped_priors(const Measurements& measured, const FitOptions& options, std::vector<std::string>& warnings);

}  // namespace scalescout::cli
