#pragma once

#include <scalescout/fit.hpp>

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "study/matching/priors.hpp"
#include "study/study.hpp"

namespace scalescout::cli {

[[nodiscard]] Option prior_option();

/// `fit_priors` for the file that --prior names. Empty without the option.
[[nodiscard]] std::vector<Model> read_priors(const Arguments& arguments, const Measurements& measured,
                                             std::vector<std::string>& warnings);

/// The same for a study that has yet to show what it measures. Prints its warnings.
[[nodiscard]] FitOptions study_fit_options(const Arguments& arguments, const Study& study);

}  // namespace scalescout::cli
