#include "api/studies/study_output.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>
#include <numbers>

#include "agent/state/grid.hpp"
#include "answers/fit/summarize.hpp"
#include "answers/matching/priors.hpp"
#include "answers/page/study_history.hpp"
#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "base/order.hpp"
#include "report/studies/study_report.hpp"
#include "runner/folder/changes.hpp"
#include "runner/progress/faults.hpp"
#include "study/alignment.hpp"

namespace scalescout::api {
namespace {

/// Rungs of the strategy `ladder`, up to the first that is as near the targets as any run of the study.
std::vector<Candidate> rungs_to_match(const Study& study, const Measurements& measured) {
    const agent::Grid grid(study);
    double nearest = INFINITY;
    for (const auto& run : measured.runs) {
        const auto& point = measured.points[run.point];
        if (run.status == Status::ok && is_of(study.variant, run.categories) && find_candidate(study, point)) {
            nearest = std::min(nearest, grid.distance(agent::steps_of(study, point)));
        }
    }
    std::vector<std::pair<agent::Steps, std::size_t>> climbed;
    for (const auto& steps : grid.ladder()) {
        Point point;
        for (std::size_t axis = 0; axis < steps.size(); ++axis) {
            point.push_back(study.values[axis][steps[axis]]);
        }
        if (const auto candidate = find_candidate(study, point)) {
            climbed.emplace_back(steps, *candidate);
            if (grid.distance(steps) <= nearest) {
                break;
            }
        }
    }
    // A range has far more values than a person would run, who doubles the size, or takes five steps if that is more.
    std::vector<Candidate> rungs;
    for (auto rung = climbed.rbegin(), last = rung; rung != climbed.rend(); ++rung) {
        const double stride =
            std::min(std::numbers::ln2, grid.distance(climbed.front().first, climbed.back().first) / 5);
        if (rungs.empty() || grid.distance(rung->first, last->first) > 0.99 * stride) {
            rungs.push_back(study.candidates[rung->second]);
            last = rung;
        }
    }
    return rungs;
}

/// Empty unless every variant has a model of its time.
std::optional<answers::LadderCost> ladder_cost(const runner::StudyFolder& folder, const FitOptions& options) {
    const auto& measured = folder.log.measured();
    answers::LadderCost ladder;
    // What the runs were charged beyond the study's rule, as for warm-ups or whole nodes, the ladder would be too.
    double charged = 0;
    double by_rule = 0;
    for (const auto& study : folder.recipe.variants()) {
        const auto clock = folder.elapsed_model(study.variant, options);
        if (!clock.error.empty()) {
            return std::nullopt;
        }
        for (const auto& [point, cores] : rungs_to_match(study, measured)) {
            ladder.core_seconds += cores * (std::max(clock.predict(point).value, 0.0) + study.startup_seconds);
            ++ladder.runs;
        }
        for (const auto& run : measured.runs) {
            const auto candidate = find_candidate(study, measured.points[run.point]);
            if (run.status == Status::ok && candidate && is_of(study.variant, run.categories)) {
                charged += run.cost.value_or(0);
                by_rule += study.candidates[*candidate].cores * (run.elapsed.value_or(0) + study.startup_seconds);
            }
        }
    }
    ladder.core_seconds *= by_rule > 0 ? charged / by_rule : 1;
    return ladder.runs > 0 ? std::optional{ladder} : std::nullopt;
}

/// For reading: the variants of a metric stand together, and a program of one process has its memory shown once.
std::vector<std::size_t> series_for_reading(const std::vector<Series>& all, const Study& study) {
    const auto first_of_metric = [&](std::size_t index) {
        return std::ranges::find(all, all[index].metric, &Series::metric);
    };
    auto order = modeler::order_by(all.size(), first_of_metric);
    std::erase_if(order, [&](std::size_t index) {
        const auto& series = all[index];
        return series.metric == "total_memory" && study.metric != series.metric &&
               std::ranges::any_of(all, [&](const Series& other) {
                   return other.metric == "memory" &&
                          std::ranges::equal(other.samples, series.samples, {}, &Sample::value, &Sample::value);
               });
    });
    return order;
}

answers::StudyResult study_result(const runner::StudyFolder& folder, Input& shown,
                                  const std::vector<runner::OpenRun>& open_runs, const FitOptions& options) {
    const auto& measured = shown.measurements();
    answers::StudyResult result{
        .variants = folder.recipe.variants(),
        .log_path = folder.log.path().string(),
        .log = measured,
        .checks = folder.checks.measured(),
        .short_runs = runner::short_runs(measured).size(),
        .spent = folder.log.spent(),
        .spent_on_checks = folder.checks.spent(),
        .rounds = folder.last_round(),
        .conclusion = folder.schedule.conclusion,
        .fitted = answers::summarize_fit(measured, shown.models(), folder.recipe.study().targets, 0.9),
        .ladder = ladder_cost(folder, options)};
    for (const auto& run : open_runs) {
        result.open_runs.push_back({.id = run.scheduled.id,
                                    .at = run.scheduled.at,
                                    .state = run.state,
                                    .job = run.job,
                                    .ended = run.phase == runner::OpenRun::Phase::ended,
                                    .is_check = run.scheduled.is_check()});
    }
    result.target_checks = answers::target_checks(result.checks, result.fitted);
    result.rankings = answers::rank_variants(result.variants, measured, result.fitted);
    return result;
}

/// At the furthest target. Adds to `warnings`.
Culprits culprits_in(const runner::StudyFolder& folder, const FitOptions& options, std::vector<std::string>& warnings) {
    const auto& targets = folder.recipe.study().targets;
    if (folder.recipe.measure().profiler().empty() || folder.log.measured().series.empty() || targets.empty()) {
        return {};
    }
    const auto log = folder.log.with_profiles();
    auto found = find_culprits_unasked(log.measurements, {.target = std::ranges::max(targets), .fit_options = options},
                                       std::nullopt, std::nullopt);
    warnings = report::concatenated({warnings, log.warnings, found.warnings});
    if (found.lists.empty()) {
        warnings.emplace_back(
            "no culprits were sought yet. That needs profiles at three values or more below the target");
    }
    if (std::ranges::any_of(found.lists, [](const CulpritList& list) { return !list.culprits.empty(); })) {
        warnings.emplace_back(
            "the model of the whole run's time may be far too low, since a culprit hardly shows in that time yet");
    }
    return found;
}

}  // namespace

Result study_status(const Arguments& arguments, const runner::StudyFolder& folder,
                    const std::vector<runner::OpenRun>& open_runs, const FitOptions& options,
                    const std::optional<std::string>& warning) {
    const auto& measured = folder.log.measured();
    const auto input = std::make_shared<Input>(measured, options);
    const auto shown =
        arguments.text("format") == "json"
            ? input
            : std::make_shared<Input>(input->only(series_for_reading(measured.series, folder.recipe.study())));
    auto result = study_result(folder, *shown, open_runs, options);
    auto& warnings = result.fitted.warnings;
    if (measured.series.empty()) {
        warnings.clear();
    }
    add_missing_priors(measured, options, warnings);
    std::ranges::copy(folder.schedule.warnings, std::back_inserter(warnings));
    if (const auto change = runner::ChangeDetector(folder).change_of_files()) {
        warnings.push_back(runner::mixing_warning(*change));
    }
    if (const auto fault = runner::progress_fault(folder)) {
        warnings.push_back(runner::whole_runs_warning(*fault));
    }
    if (warning) {
        warnings.push_back(*warning);
    }
    result.culprits = culprits_in(folder, options, warnings);
    const auto document = report::study_document(result);
    const Plan ending{.conclusion = folder.schedule.conclusion, .warnings = warnings};
    return {document, [=, variants = folder.recipe.variants(), culprits = result.culprits] {
                write_study_report(arguments, variants, *input, ending, document.sections,
                                   culprits.lists.empty() ? nullptr : &culprits);
            }};
}

void write_study_report(const Arguments& arguments, const Variants& variants, Input& input, const Plan& plan,
                        std::vector<report::Section> tables, const Culprits* culprits) {
    if (!arguments.has("report")) {
        return;
    }
    const auto& measured = input.measurements();
    // The history follows one prediction, against core-seconds.
    auto study = variants.front();
    study.budget = study.budget_resource == Resource::cores ? study.budget : std::nullopt;
    const auto fitted = answers::summarize_fit(measured, input.models(), study.targets, 0.9);
    std::optional<answers::StudyHistory> history;
    if (study.variant.empty()) {
        history.emplace(answers::study_history(study, measured, input.models(), input.fit_options(), fitted.level));
        history->conclusion = plan.conclusion;
        for (const auto& run : plan.runs) {
            history->next_round.push_back(
                {study.candidates[run.candidate].point, run.expected_cost, run.reason, run.stop_after});
        }
    }
    write_report(arguments, {.title = arguments.operands.front(),
                             .warnings = plan.warnings,
                             .measurements = &measured,
                             .fitted = &fitted,
                             .culprits = culprits,
                             .study = history ? &*history : nullptr,
                             .tables = std::move(tables)});
}

}  // namespace scalescout::api
