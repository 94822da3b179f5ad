#include <scalescout/plan.hpp>

#include "agent/catalog.hpp"
#include "agent/variants.hpp"
#include "formats/settings/study_file.hpp"
#include "study/alignment.hpp"

namespace scalescout {

RoundPlan plan_runs(const std::filesystem::path& study, const Measurements& measured, const PlanOptions& options) {
    if (options.rounds_left < 1 || (options.precision && !(*options.precision > 0))) {
        throw InputError("rounds_left and precision must be positive");
    }
    const auto variants = formats::read_study(study);
    const auto aligned = align(variants, measured);
    auto plan = agent::plan_variants(*agent::make_strategy(options.strategy), variants,
                                     {.study = variants.front(),
                                      .measured = aligned,
                                      .rounds_left = options.rounds_left,
                                      .seed = options.seed,
                                      .precision = options.precision});
    RoundPlan round{.parameters = variants.front().parameters,
                    .conclusion = std::move(plan.conclusion),
                    .warnings = std::move(plan.warnings)};
    for (const auto& run : plan.runs) {
        const auto& variant = variants[run.variant];
        round.runs.push_back({variant.candidates[run.candidate].point, variant.variant, run.expected_cost, run.reason});
    }
    return round;
}

}  // namespace scalescout
