#pragma once

#include <cstddef>
#include <vector>

#include "answers/fit/fit_result.hpp"

namespace scalescout::answers {

/// Predicts, diagnoses and ranks on all threads. `models` are those of the series of `measurements`, in their order.
[[nodiscard]] FitResult summarize_fit(const Measurements& measurements, std::vector<Model> models,
                                      std::vector<Point> targets, double level);

/// Puts the region that grows most towards the first target first.
void rank_by_growth(FitResult& result);

/// Drops from the rankings the regions below `least_share`, and those after the first `most` of each.
void keep_leading(FitResult& result, std::size_t most, double least_share);

}  // namespace scalescout::answers
