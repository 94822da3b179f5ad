#pragma once

#include <scalescout/saved.hpp>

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

/// What --save stores: the measurements, with all that --term, --change-after and --prior add to them.
[[nodiscard]] Fitting read_fitting(const Arguments& arguments, const Measurements& measured);

/// The priors for a study that has yet to show what it measures. Prints its warnings.
[[nodiscard]] FitOptions study_fit_options(const Arguments& arguments, const Study& study);

}  // namespace scalescout::cli
