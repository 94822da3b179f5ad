#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "modeler/analysis/backtest.hpp"

namespace scalescout::cli {

/// `options`, followed by --modeler and those that steer the Bayesian fitter.
[[nodiscard]] std::vector<Option> with_modeler_options(std::vector<Option> options);

/// Throws InputError if a flag does not suit the chosen modeler.
[[nodiscard]] analysis::Fitter read_fitter(const Arguments& arguments, const Measurements& measured,
                                           std::vector<std::string>& warnings);

}  // namespace scalescout::cli
