#pragma once

#include <scalescout/measurements.hpp>

#include <string_view>

#include "study/variants.hpp"

namespace scalescout {

/// "core", "node" or "gpu", as in the name of a field.
[[nodiscard]] std::string_view resource_name(Resource resource);

/// As in "node-seconds".
[[nodiscard]] std::string_view budget_unit(Resource resource);

/// What a run at the point that costs `core_seconds` takes from the study's budget.
[[nodiscard]] double billed(const Study& study, const Point& point, double core_seconds);

/// The same for a logged run that has a cost. A column such as `meta_node_seconds` wins over the study's rule.
[[nodiscard]] double billed(const Study& study, const Point& point, const Run& run);

/// Restates a study and its aligned log so that their cores are what the budget counts. Nothing that plans then needs
/// to know of nodes or GPUs.
void in_budget_units(Study& study, Measurements& measured);

/// What an aligned log has cost, with the runs of variants that the study no longer lists.
struct Spending {
    double core_seconds = 0;
    /// In the budget's unit.
    double billed = 0;
};

[[nodiscard]] Spending spending(const Variants& variants, const Measurements& measured);

}  // namespace scalescout
