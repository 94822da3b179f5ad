#pragma once

#include <string>
#include <vector>

#include "report/answers/document.hpp"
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

/// As text, JSON and CSV.
[[nodiscard]] Document plan_document(const PlanResult& result);

}  // namespace scalescout::report
