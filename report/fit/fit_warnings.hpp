#pragma once

#include <string>
#include <vector>

#include "report/fit/fit_result.hpp"

namespace scalescout::report {

/// The reasons to doubt a fit, in a few lines however many regions there are: the costliest regions are named and the
/// others counted.
[[nodiscard]] std::vector<std::string> fit_warnings(const Measurements& measurements, const FitResult& result);

}  // namespace scalescout::report
