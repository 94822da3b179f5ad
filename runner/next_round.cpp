#include "runner/next_round.hpp"

#include <algorithm>
#include <cmath>

#include "modeler/numeric/random.hpp"

namespace scalescout::runner {
namespace {

/// Takes the forgiven failures out of `measured`, so that they put no point off, and what they cost out of the budget.
void write_off(const StudyFolder& folder, Study& study, Measurements& measured) {
    std::vector<Run> kept;
    std::vector<std::uint32_t> new_index;
    for (const auto& run : measured.runs) {
        new_index.push_back(static_cast<std::uint32_t>(kept.size()));
        if (!folder.is_forgiven(run, folder.log)) {
            kept.push_back(run);
        } else if (study.budget) {
            *study.budget -= run.cost.value_or(0);
        }
    }
    measured.runs = std::move(kept);
    for (auto& series : measured.series) {
        for (auto& sample : series.samples) {
            sample.run = sample.run == no_run ? no_run : new_index[sample.run];
        }
    }
}

}  // namespace

NextRound plan_round(const StudyFolder& folder, const RoundOptions& options) {
    if (options.rounds_left <= 0) {
        return {.conclusion = "all rounds are used (--rounds allows more)"};
    }
    auto study = folder.recipe.study();
    auto measured = options.measured != nullptr ? *options.measured : folder.log.measured();
    if (options.measured == nullptr) {
        write_off(folder, study, measured);
    }
    // The strategy predicts the measured command alone, but warm-ups and other steps are charged too.
    const double overhead = folder.overhead();
    study.startup_seconds /= overhead;
    for (auto& candidate : study.candidates) {
        candidate.cores *= overhead;
    }
    const auto plan = options.strategy->plan({.study = study,
                                              .measured = measured,
                                              .rounds_left = options.rounds_left,
                                              .seed = options.seed,
                                              .precision = options.precision,
                                              .fit_options = options.fit_options});

    NextRound next{.precision = plan.precision, .conclusion = plan.conclusion, .warnings = plan.warnings};
    const int round = folder.last_round() + 1;
    double worst_cost = 0;
    for (const auto& planned : plan.runs) {
        const auto& candidate = study.candidates[planned.candidate];
        auto& run = next.runs.emplace_back(ScheduledRun{.round = round, .point = candidate.point});
        run.seconds_high = planned.seconds_high;
        if (planned.expected_cost) {
            run.expected_seconds = std::max((*planned.expected_cost / candidate.cores) - study.startup_seconds, 0.0);
        }
        worst_cost += candidate.cores * (planned.seconds_high.value_or(INFINITY) + study.startup_seconds);
    }
    // A random order keeps a drifting machine from posing as a trend; but if the money may run out, the best go first.
    if (!study.budget || plan.spent + worst_cost <= *study.budget) {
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
    const auto times = folder.elapsed_series();
    std::vector<ScheduledRun> runs;
    if (times.samples.empty()) {
        return runs;
    }
    const auto clock = fit(folder.log.measured(), times);
    for (const auto& target : folder.recipe.study().targets) {
        const bool done = std::ranges::any_of(checked.runs, [&](const Run& run) {
            return checked.points[run.point] == target && !folder.is_forgiven(run, folder.checks);
        });
        if (!done && clock.error.empty()) {
            const auto seconds = clock.predict(target);
            runs.push_back(
                {folder.next_id() + static_cast<int>(runs.size()), 0, target, seconds.value, seconds.run_high});
        }
    }
    return runs;
}

}  // namespace scalescout::runner
