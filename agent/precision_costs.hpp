#pragma once

#include <optional>
#include <vector>

#include "agent/strategies/strategy.hpp"

namespace scalescout::agent {

/// For each of a few levels finer than the present one, and the level asked for, the cheapest set of further runs
/// found that should reach it within the limits on runs. The budget is ignored. Empty while there is no model.
[[nodiscard]] std::vector<PrecisionCost> precision_costs(const PlanRequest& request);

}  // namespace scalescout::agent
