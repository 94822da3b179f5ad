#pragma once

#include <cstddef>
#include <vector>

#include "answers/contest.hpp"
#include "answers/fit/fit_result.hpp"
#include "answers/regressions.hpp"
#include "base/line_chart.hpp"

// The points of the figures that show what models predict.
namespace scalescout::answers {

/// A panel per metric, with its leading regions against one parameter and out to the targets.
[[nodiscard]] std::vector<LineChart> fit_charts(const Measurements& measurements, const FitResult& result,
                                                std::size_t parameter);

/// For each contest the variants, and their cost over that of the first.
[[nodiscard]] std::vector<LineChart> contest_charts(const Measurements& measurements, const ContestResult& result);

/// Both versions of the regions of most concern.
[[nodiscard]] std::vector<LineChart> versions_charts(const CompareResult& result);

}  // namespace scalescout::answers
