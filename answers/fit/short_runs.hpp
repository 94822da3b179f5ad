#pragma once

#include <optional>
#include <vector>

#include "answers/fit/fit_result.hpp"

namespace scalescout::answers {

/// In the order of the series' courses. `limit` is in its unit.
[[nodiscard]] std::vector<ShortRun> short_runs_of(const Measurements& measurements, const Series& series, double level,
                                                  std::optional<double> limit = {});

/// Gives each short run of a time its probability of ending within so many seconds of its start.
void judge_time_limit(FitResult& result, const Measurements& measurements, double seconds);

}  // namespace scalescout::answers
