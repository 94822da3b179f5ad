#pragma once

#include <string>
#include <vector>

#include "study/plan.hpp"
#include "study/variants.hpp"

namespace scalescout::report {

/// All that `plan` shows.
struct PlanResult {
    const Variants& variants;
    std::string strategy;
    Plan plan;
    /// What is spent, in the budget's unit.
    double billed = 0;
    /// Filled where the study has one variant and no budget.
    std::vector<PrecisionCost> precision_costs;
};

[[nodiscard]] std::string plan_text(const PlanResult& result);
[[nodiscard]] std::string plan_json(const PlanResult& result);
[[nodiscard]] std::string plan_csv(const PlanResult& result);

}  // namespace scalescout::report
