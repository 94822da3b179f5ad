#pragma once

#include <string>
#include <vector>

#include "agent/strategy.hpp"
#include "study/ledger.hpp"

namespace scalescout::agent {

/// The first round, planned with no knowledge of costs: the smallest point, and the first steps from it along each
/// parameter. The fewer rounds remain, the more steps it takes. With a guess of the seconds, it climbs on toward the
/// largest point for as long as a guess that is far too low would leave the study most of its budget.
[[nodiscard]] std::vector<PlannedRun> opening_runs(const Study& study, const Ledger& ledger, int rounds_left);

/// Why `opening_runs` has none.
[[nodiscard]] std::string why_no_opening(const Ledger& ledger);

}  // namespace scalescout::agent
