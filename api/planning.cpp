#include "api/planning.hpp"

#include <cmath>

#include "agent/catalog.hpp"
#include "agent/variants.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/settings/kept_study.hpp"
#include "formats/settings/study_file.hpp"
#include "formats/write.hpp"
#include "study/alignment.hpp"
#include "study/billing.hpp"
#include "study/metrics.hpp"

namespace scalescout::api {

StudyFile::StudyFile(formats::Setting source) : document(std::move(source)), variants(formats::study_from(document)) {}

StudyFile::StudyFile(const std::filesystem::path& path) : StudyFile(formats::read_settings(path)) {}

Measurements StudyFile::aligned(const Measurements& log) const {
    return align(variants, log);
}

std::string StudyFile::metric_in(const Measurements& log) const {
    return metric_to_predict(variants.front(), log);
}

double StudyFile::spent(const Measurements& log) const {
    return spending(variants, log).core_seconds;
}

std::pair<double, double> StudyFile::allowance(const Measurements& log, const Point& point,
                                               const Labels& variant) const {
    const auto* own = find_variant(variants, variant);
    const auto& study = own != nullptr ? *own : variants.front();
    const double left = study.budget.value_or(INFINITY) - spending(variants, log).billed;
    const double cores = study.cores_at ? study.cores_at(point) : 1;
    const double seconds = left / billed(study, point, cores);
    return {seconds - study.startup_seconds, cores * seconds};
}

StudyFile keep_study(const std::filesystem::path& folder, const formats::Setting& tables) {
    StudyFile kept(formats::study_to_keep(folder, tables));
    std::filesystem::create_directories(folder);
    formats::keep_study(folder, tables);
    return kept;
}

std::vector<std::string> category_columns(const Variants& variants) {
    std::vector<std::string> names;
    for (const auto& [name, value] : variants.front().variant) {
        if (formats::parameter_headers({name})[0] == name) {
            names.push_back(name);
        }
    }
    return names;
}

void save_log(const std::filesystem::path& path, const Measurements& log) {
    formats::write_file(path, formats::to_csv(log));
}

std::vector<std::string> strategy_names() {
    return agent::strategy_names();
}

void check_strategy(const PlanOptions& options) {
    (void)agent::make_strategy(options.strategy, {options.policy});
}

Plan plan_round(const Variants& variants, const Measurements& measured, const PlanOptions& options,
                const FitOptions& fit_options) {
    if (options.rounds_left < 1 || (options.precision && !(*options.precision > 0))) {
        throw InputError("rounds_left and precision must be positive");
    }
    return agent::plan_variants(*agent::make_strategy(options.strategy, {options.policy}), variants,
                                {.study = variants.front(),
                                 .measured = measured,
                                 .rounds_left = options.rounds_left,
                                 .seed = options.seed,
                                 .precision = options.precision,
                                 .fit_options = fit_options});
}

RoundPlan round_of(const Variants& variants, Plan plan) {
    RoundPlan round{.parameters = variants.front().parameters,
                    .conclusion = std::move(plan.conclusion),
                    .warnings = std::move(plan.warnings)};
    for (const auto& run : plan.runs) {
        const auto& variant = variants[run.variant];
        round.runs.push_back(
            {variant.candidates[run.candidate].point, variant.variant, run.expected_cost, run.reason, run.stop_after});
    }
    return round;
}

}  // namespace scalescout::api

scalescout::RoundPlan scalescout::plan_runs(const std::filesystem::path& study, const Measurements& measured,
                                            const PlanOptions& options) {
    const auto variants = formats::read_study(study);
    return api::round_of(variants, api::plan_round(variants, align(variants, measured), options));
}
