#include "runner/next_round.hpp"

#include <algorithm>
#include <cmath>

#include "agent/variants.hpp"
#include "base/random.hpp"
#include "runner/progress/faults.hpp"

namespace scalescout::runner {
namespace {

/// Takes the forgiven failures out of `measured`, so that they put no point off, and what they cost out of the budget.
void write_off(const StudyFolder& folder, Variants& variants, Measurements& measured) {
    std::vector<bool> keep;
    double cost = 0;
    for (const auto& run : measured.runs) {
        keep.push_back(!folder.is_forgiven(run, folder.log));
        cost += keep.back() ? 0 : folder.log.billed(run);
    }
    keep_runs(measured, keep);
    for (auto& study : variants) {
        study.budget = study.budget ? std::optional{*study.budget - cost} : std::nullopt;
    }
}

/// The strategy predicts the measured command alone, on the cores of the study's rule. But warm-ups and other steps are
/// charged too, and so is all that a job is given.
void add_overheads(const Recipe& recipe, Runner& runner, double overhead, Study& study) {
    const auto charge = [&recipe, &runner, overhead, variant = study.variant](const Point& point, Resource resource) {
        return overhead *
               recipe.charge({point, variant}).raised_to(runner.terms({point, variant}).expected).of(resource);
    };
    study.startup_seconds /= overhead;
    for (auto& candidate : study.candidates) {
        candidate.cores = charge(candidate.point, Resource::cores);
    }
    if (study.budget_resource != Resource::cores) {
        study.cores_at = [charge](const Point& point) { return charge(point, Resource::cores); };
        study.resource_at = [charge, resource = study.budget_resource](const Point& point) {
            return charge(point, resource);
        };
    }
}

}  // namespace

NextRound plan_round(const StudyFolder& folder, Runner& runner, const RoundOptions& options) {
    if (options.rounds_left <= 0) {
        return {.conclusion = "all rounds are used (--rounds allows more)"};
    }
    auto variants = folder.recipe.variants();
    auto measured = options.measured != nullptr ? *options.measured : folder.log.measured();
    if (options.measured == nullptr) {
        write_off(folder, variants, measured);
    }
    const double overhead = folder.overhead();
    const bool may_stop = folder.recipe.study().reports_progress && !progress_fault(folder);
    for (auto& study : variants) {
        add_overheads(folder.recipe, runner, overhead, study);
        study.reports_progress = may_stop;
    }
    const auto plan = agent::plan_variants(*options.strategy, variants,
                                           {.study = variants.front(),
                                            .measured = measured,
                                            .rounds_left = options.rounds_left,
                                            .seed = options.seed,
                                            .precision = options.precision,
                                            .fit_options = options.fit_options});

    NextRound next{.precision = plan.precision, .conclusion = plan.conclusion, .warnings = plan.warnings};
    const int round = folder.last_round() + 1;
    double worst_cost = 0;
    for (const auto& planned : plan.runs) {
        const auto& study = variants[planned.variant];
        const auto& candidate = study.candidates[planned.candidate];
        auto& run = next.runs.emplace_back(ScheduledRun{.round = round, .at = {candidate.point, study.variant}});
        run.seconds_high = planned.seconds_high;
        run.stop_after = planned.stop_after;
        run.reason = planned.reason;
        // The user's guess may be far off, so only a model may set a run's time limit.
        if (planned.expected_cost && planned.seconds_high) {
            run.expected_seconds = std::max((*planned.expected_cost / candidate.cores) - study.startup_seconds, 0.0);
        }
        const double longest =
            planned.seconds_high ? std::min(*planned.seconds_high, planned.stop_after.value_or(INFINITY)) : INFINITY;
        worst_cost += billed(study, candidate.point, candidate.cores * (longest + study.startup_seconds));
    }
    // A random order keeps a drifting machine from posing as a trend; but if the money may run out, the best go first.
    if (const auto& budget = variants.front().budget;
        !budget || spending(variants, measured).billed + worst_cost <= *budget) {
        Random(options.seed).substream(round).shuffle(next.runs);
    }
    int id = folder.next_id();
    for (auto& run : next.runs) {
        run.id = id++;
    }
    return next;
}

std::vector<ScheduledRun> plan_checks(const StudyFolder& folder) {
    const auto& checked = folder.checks.measured();
    std::vector<ScheduledRun> runs;
    for (const auto& study : folder.recipe.variants()) {
        const auto clock = folder.elapsed_model(study.variant);
        for (const auto& target : study.targets) {
            const bool done = std::ranges::any_of(checked.runs, [&](const Run& run) {
                return checked.points[run.point] == target && is_of(study.variant, run.categories) &&
                       !folder.is_forgiven(run, folder.checks);
            });
            if (!done && clock.error.empty()) {
                const auto seconds = clock.predict(target);
                runs.push_back({folder.next_id() + static_cast<int>(runs.size()),
                                0,
                                {target, study.variant},
                                seconds.value,
                                seconds.run_high});
            }
        }
    }
    return runs;
}

}  // namespace scalescout::runner
