#include "cli/studies/study_output.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>

#include "cli/options/prior_option.hpp"
#include "cli/options/report_option.hpp"
#include "report/fit/summarize.hpp"
#include "report/studies/study_report.hpp"

namespace scalescout::cli {
namespace {

report::StudyResult study_result(const runner::StudyFolder& folder, const std::vector<runner::OpenRun>& open_runs,
                                 const FitOptions& options) {
    const auto& study = folder.recipe.study();
    const auto& measured = folder.log.measured();
    report::StudyResult result{.study = study,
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
                                    .point = run.scheduled.point,
                                    .state = run.state,
                                    .job = run.job,
                                    .ended = run.phase == runner::OpenRun::Phase::ended,
                                    .is_check = run.scheduled.is_check()});
    }
    const auto times = folder.elapsed_series();
    if (const auto clock = times.samples.empty() ? Model{.error = "no runs"} : fit(measured, times, options);
        clock.error.empty()) {
        const double overhead = folder.overhead();
        result.grid_cost = 0;
        for (const auto& [point, cores] : study.candidates) {
            result.grid_cost += cores * ((overhead * std::max(clock.formula(point), 0.0)) + study.startup_seconds);
        }
    }
    return result;
}

}  // namespace

void show_study(const Arguments& arguments, const runner::StudyFolder& folder,
                const std::vector<runner::OpenRun>& open_runs, const FitOptions& options,
                const std::optional<std::string>& warning) {
    const auto format = arguments.choice("format", {"text", "json"});
    auto result = study_result(folder, open_runs, options);
    auto& warnings = result.fitted.warnings;
    if (folder.log.measured().series.empty()) {
        warnings.clear();
    }
    add_missing_priors(folder.log.measured(), options, warnings);
    if (warning) {
        warnings.push_back(*warning);
    }
    std::ranges::for_each(warnings, warn);
    print(format == "json" ? study_json(result) : study_text(result));
    write_study_report(arguments, folder.recipe.study(), folder.log.measured(), options,
                       {.conclusion = folder.schedule.conclusion, .warnings = warnings},
                       {{"Check at the target", checks_table(result)}});
}

}  // namespace scalescout::cli
