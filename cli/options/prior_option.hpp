#pragma once

#include <scalescout/saved.hpp>

#include <string>
#include <vector>

#include "answers/matching/priors.hpp"
#include "cli/command.hpp"
#include "study/study.hpp"

namespace scalescout::cli {

[[nodiscard]] Option prior_option();

struct Priors {
    std::vector<Model> models;
    /// What they were made from, as --save stores it.
    std::vector<Fitting> fittings;
};

/// Those in the file that --prior names. Empty without the option.
[[nodiscard]] Priors read_priors(const Arguments& arguments, const Measurements& measured,
                                 std::vector<std::string>& warnings);

/// The priors for a study that has yet to show what it measures. Prints its warnings.
[[nodiscard]] FitOptions study_fit_options(const Arguments& arguments, const Study& study);

}  // namespace scalescout::cli
