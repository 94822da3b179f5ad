#pragma once

#include "agent/strategies/strategy.hpp"
#include "study/variants.hpp"

namespace scalescout::agent {

/// The next round of a whole study file. Each variant is planned as a study of its own, with an equal share of the
/// budget and of `max_runs`; what one does not want goes to the others. `request.measured` holds the runs of all, and
/// `request.study` is not looked at. The plan's costs are core-seconds, whatever the budget counts.
[[nodiscard]] Plan plan_variants(const Strategy& strategy, const Variants& variants, const PlanRequest& request);

}  // namespace scalescout::agent
