#include "cli/studies/study_output.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>

#include "cli/options/prior_option.hpp"
#include "cli/options/report_option.hpp"
#include "cli/studies/study_progress.hpp"
#include "report/fit/summarize.hpp"
#include "report/studies/study_report.hpp"
#include "runner/folder/changes.hpp"
#include "study/alignment.hpp"

namespace scalescout::cli {
namespace {

/// NaN unless every variant has a model of its time.
double grid_cost(const runner::StudyFolder& folder, const FitOptions& options) {
    const auto& measured = folder.log.measured();
    double cost = 0;
    // What the runs were charged beyond the study's rule, as for warm-ups or whole nodes, the grid would be too.
    double charged = 0;
    double by_rule = 0;
    for (const auto& study : folder.recipe.variants()) {
        const auto times = folder.elapsed_series(study.variant);
        const auto clock = times.samples.empty() ? Model{.error = "no runs"} : fit(measured, times, options);
        if (!clock.error.empty()) {
            return NAN;
        }
        for (const auto& [point, cores] : study.candidates) {
            cost += cores * (std::max(clock.formula(point), 0.0) + study.startup_seconds);
        }
        for (const auto& run : measured.runs) {
            const auto candidate = find_candidate(study, measured.points[run.point]);
            if (run.status == Status::ok && candidate && is_of(study.variant, run.categories)) {
                charged += run.cost.value_or(0);
                by_rule += study.candidates[*candidate].cores * (run.elapsed.value_or(0) + study.startup_seconds);
            }
        }
    }
    return by_rule > 0 ? cost * charged / by_rule : cost;
}

/// For reading: the variants of a metric stand together, and a program of one process has its memory shown once.
Measurements arranged(Measurements measured, const Study& study) {
    const auto all = measured.series;
    std::erase_if(measured.series, [&](const Series& series) {
        return series.metric == "total_memory" && study.metric != series.metric &&
               std::ranges::any_of(all, [&](const Series& other) {
                   return other.metric == "memory" &&
                          std::ranges::equal(other.samples, series.samples, {}, &Sample::value, &Sample::value);
               });
    });
    std::ranges::stable_sort(measured.series, {}, [&](const Series& series) {
        return std::ranges::find(all, series.metric, &Series::metric);
    });
    return measured;
}

report::StudyResult study_result(const runner::StudyFolder& folder, const Measurements& measured,
                                 const std::vector<runner::OpenRun>& open_runs, const FitOptions& options) {
    const auto& study = folder.recipe.study();
    report::StudyResult result{.variants = folder.recipe.variants(),
                               .log_path = folder.log.path().string(),
                               .log = measured,
                               .checks = folder.checks.measured(),
                               .spent = folder.log.spent(),
                               .spent_on_checks = folder.checks.spent(),
                               .rounds = folder.last_round(),
                               .conclusion = folder.schedule.conclusion,
                               .fitted = report::summarize_fit(measured, fit(measured, options), study.targets, 0.9)};
    for (const auto& run : open_runs) {
        result.open_runs.push_back({.id = run.scheduled.id,
                                    .at = run.scheduled.at,
                                    .state = run.state,
                                    .job = run.job,
                                    .ended = run.phase == runner::OpenRun::Phase::ended,
                                    .is_check = run.scheduled.is_check()});
    }
    result.grid_cost = grid_cost(folder, options);
    return result;
}

}  // namespace

void show_study(const Arguments& arguments, const runner::StudyFolder& folder,
                const std::vector<runner::OpenRun>& open_runs, const FitOptions& options,
                const std::optional<std::string>& warning) {
    const auto format = arguments.choice("format", {"text", "json"});
    const auto measured =
        format == "json" ? folder.log.measured() : arranged(folder.log.measured(), folder.recipe.study());
    auto result = study_result(folder, measured, open_runs, options);
    auto& warnings = result.fitted.warnings;
    if (folder.log.measured().series.empty()) {
        warnings.clear();
    }
    add_missing_priors(folder.log.measured(), options, warnings);
    std::ranges::copy(folder.schedule.warnings, std::back_inserter(warnings));
    if (const auto change = runner::ChangeDetector(folder).change_of_files()) {
        warnings.push_back(runner::mixing_warning(*change));
    }
    if (warning) {
        warnings.push_back(*warning);
    }
    std::ranges::for_each(warnings, warn_once);
    print(format == "json" ? study_json(result) : study_text(result));
    write_study_report(arguments, folder.recipe.variants(), folder.log.measured(), options,
                       {.conclusion = folder.schedule.conclusion, .warnings = warnings},
                       {{"Variants", variants_table(result)}, {"Check at the target", checks_table(result)}});
}

}  // namespace scalescout::cli
