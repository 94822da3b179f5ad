#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "answers/fit/fit_result.hpp"

namespace scalescout::answers {

/// The reasons to doubt a fit, in a few lines however many regions there are: one for each kind, the gravest first. It
/// names the costliest region and counts the others.
[[nodiscard]] std::vector<std::string> fit_warnings(const Measurements& measurements, const FitResult& result);

/// The same for the series that an answer leans on, each at its own points. An answer shows no formula, so doubts about
/// formulas are left out; for a series without points, so are those about predictions.
[[nodiscard]] std::vector<std::string> doubts_about(const Measurements& measurements, std::span<const Model> models,
                                                    const std::map<std::size_t, std::vector<Point>>& reliance);

}  // namespace scalescout::answers
