#pragma once

#include <string>
#include <vector>

#include "study/plan.hpp"
#include "study/study.hpp"

namespace scalescout::report {

/// All that `plan` shows.
struct PlanResult {
    const Study& study;
    std::string strategy;
    Plan plan;
    /// Filled where the study has no budget.
    std::vector<PrecisionCost> precision_costs;
};

[[nodiscard]] std::string plan_text(const PlanResult& result);
[[nodiscard]] std::string plan_json(const PlanResult& result);
[[nodiscard]] std::string plan_csv(const PlanResult& result);

}  // namespace scalescout::report
