#pragma once

#include <vector>

#include "study/ledger.hpp"
#include "study/plan.hpp"

namespace scalescout::agent {

/// The first round, planned with no knowledge of costs: the smallest point, and the first steps from it along each
/// parameter. The fewer rounds remain, the more steps it takes.
[[nodiscard]] std::vector<PlannedRun> opening_runs(const Study& study, const Ledger& ledger, int rounds_left);

}  // namespace scalescout::agent
