#pragma once

#include <scalescout/saved.hpp>

#include <string>
#include <vector>

#include "answers/backtest.hpp"
#include "cli/command.hpp"

namespace scalescout::cli {

/// `options`, followed by --modeler and those that steer the Bayesian fitter.
[[nodiscard]] std::vector<Option> with_modeler_options(std::vector<Option> options);

struct Modeler {
    analysis::Fitter fit;
    /// What its priors were made from.
    std::vector<Fitting> priors;
};

/// Throws InputError if a flag does not suit the chosen modeler.
[[nodiscard]] Modeler read_modeler(const Arguments& arguments, const Measurements& measured,
                                   std::vector<std::string>& warnings);

}  // namespace scalescout::cli
