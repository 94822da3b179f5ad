#include "study/billing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/units.hpp"
#include "study/ledger.hpp"

namespace scalescout {

std::string_view resource_name(Resource resource) {
    return std::array{"core", "node", "gpu"}.at(static_cast<std::size_t>(resource));
}

std::string_view budget_unit(Resource resource) {
    return std::array{"core-seconds", "node-seconds", "GPU-seconds"}.at(static_cast<std::size_t>(resource));
}

double billed(const Study& study, const Point& point, double core_seconds) {
    return study.budget_resource == Resource::cores ? core_seconds
                                                    : core_seconds * study.resource_at(point) / study.cores_at(point);
}

double billed(const Study& study, const Point& point, const Run& run) {
    const auto column = fmt::format("meta_{}_seconds", resource_name(study.budget_resource));
    const auto label = std::ranges::find(run.meta, column, &Labels::value_type::first);
    const auto logged = label != run.meta.end() ? parse_in(label->second, "s") : std::nullopt;
    return logged ? *logged : billed(study, point, run.cost.value_or(0));
}

void in_budget_units(Study& study, Measurements& measured) {
    if (study.budget_resource == Resource::cores) {
        return;
    }
    for (auto& run : measured.runs) {
        if (run.cost) {
            run.cost = billed(study, measured.points[run.point], run);
        }
    }
    for (auto& candidate : study.candidates) {
        candidate.cores = study.resource_at(candidate.point);
    }
    study.cores_at = study.resource_at;
    study.budget_resource = Resource::cores;
}

Spending spending(const Variants& variants, const Measurements& measured) {
    Spending sum;
    for (auto study : variants) {
        auto own = runs_of(study.variant, measured);
        sum.core_seconds += make_ledger(study, own).spent;
        in_budget_units(study, own);
        sum.billed += make_ledger(study, own).spent;
    }
    for (const auto& run : measured.runs) {
        if (run.cost && !run.categories.empty() && find_variant(variants, run.categories) == nullptr) {
            sum.core_seconds += *run.cost;
            sum.billed += billed(variants.front(), measured.points[run.point], run);
        }
    }
    return sum;
}

}  // namespace scalescout
