#include "experiments/strategies/benchmark.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <sstream>

#include "agent/strategies/baselines/baselines.hpp"
#include "agent/strategies/baselines/rules.hpp"
#include "experiments/strategies/checkpoint.hpp"
#include "synth/function.hpp"

namespace scalescout::experiments::strategies {
namespace {

/// A kill loses at most this many per thread. Programs are slower by far than built-in strategies.
constexpr std::size_t matches_per_thread = 64;
constexpr std::size_t program_matches_per_thread = 8;
constexpr std::size_t most_trials = 100'000'000;

agent::FinalFit classic_fit(classic::Variant variant, const Study& study) {
    if (variant == classic::Variant::segmented && study.parameters.size() > 1) {
        throw InputError("--modeler classic-segmented takes one parameter. Pass --parameters 1, or another modeler");
    }
    return [variant](const Measurements& measured, const std::vector<Point>& targets) -> std::optional<agent::Answer> {
        const auto model = classic::fit(measured, measured.series.front(), {.variant = variant});
        if (!model.error.empty()) {
            return std::nullopt;
        }
        return agent::Answer{model.formula, {{.value = model.formula(targets.front()), .low = NAN, .high = NAN}}};
    };
}

Trial score_study(const Problem& problem, const agent::Played& played, double grid_cost) {
    Trial trial{.error = NAN,
                .cost = played.spent / grid_cost,
                .runs = static_cast<double>(played.runs),
                .rounds = static_cast<double>(played.rounds),
                .exponents = problem.leading.empty() ? NAN : 0.0,
                .covered = NAN,
                .overran = played.overran ? 1.0 : 0.0};
    if (!played.answer) {
        return trial;
    }
    const auto& prediction = played.answer->predictions.front();
    trial.error = (prediction.value / problem.truth) - 1;
    if (!std::isnan(prediction.low)) {
        trial.covered = prediction.low <= problem.truth && problem.truth <= prediction.high ? 1 : 0;
    }
    const auto recovered = [&](const Factor& truth) {
        const auto found = synth::leading_factor(played.answer->formula, truth.parameter);
        return std::abs(found.power - truth.power) < 1e-6 && found.log_power == truth.log_power && found.base == 1;
    };
    trial.exponents += std::ranges::all_of(problem.leading, recovered) ? 1 : 0;
    return trial;
}

std::vector<Trial> play_match(const Benchmark& benchmark, const Match& match) {
    const auto& rules = benchmark.rules;
    const auto& contestant = benchmark.contestants[match.contestant];
    Problem problem = benchmark.ground.groups[match.group].problem(match.index);
    Study& study = problem.study;
    const double grid_cost = std::min(*study.max_repetitions, agent::baselines::usual_repetitions) *
                             std::accumulate(problem.true_costs.begin(), problem.true_costs.end(), 0.0);
    agent::PlayOptions options{.rounds = contestant.is_reference() ? 1 : rules.rounds};
    if (rules.classic) {
        options.final_fit = classic_fit(*rules.classic, study);
    }
    if (contestant.is_reference() || (rules.true_costs && contestant.baseline)) {
        options.true_costs = problem.true_costs;
    }
    if (rules.runs_per_parameter && !contestant.is_reference()) {
        study.max_runs = *rules.runs_per_parameter * static_cast<int>(study.parameters.size());
    }
    if (contestant.prior) {
        options.fit_options.priors = fit(problem.other_machine(*contestant.prior));
    }
    const auto strategy = contestant.strategy(problem);
    std::vector<Trial> trials;
    for (const double budget : benchmark.budgets_of(match.contestant)) {
        study.budget = contestant.is_reference() ? std::nullopt : std::optional{budget * grid_cost};
        for (std::size_t repeat = 0; repeat < rules.repeats; ++repeat) {
            // 31 bits, which a program in any language can take as its seed.
            options.seed = Random(rules.seed).substream(match.index).substream(repeat).bits() >> 33U;
            const auto played = agent::play(study, *strategy, problem.machine(repeat), options);
            trials.push_back(score_study(problem, played, grid_cost));
        }
    }
    return trials;
}

Results empty_results(const Benchmark& benchmark) {
    Results results;
    double trials = 0;
    for (const auto& group : benchmark.ground.groups) {
        trials += static_cast<double>(group.cases * benchmark.contestants.size()) *
                  static_cast<double>(benchmark.rules.budgets.size() * benchmark.rules.repeats);
        if (trials > most_trials) {
            throw InputError("that would be more than 100 million studies. Ask for fewer cases, budgets or repeats");
        }
        results.emplace_back(benchmark.contestants.size(), std::vector<std::vector<Trial>>(group.cases));
    }
    return results;
}

/// Ordered by case, so that every table grows evenly and the time left can be judged early.
std::vector<Match> matches_to_play(const Results& results) {
    std::vector<Match> matches;
    for (std::size_t group = 0; group < results.size(); ++group) {
        for (std::size_t contestant = 0; contestant < results[group].size(); ++contestant) {
            for (std::size_t index = 0; index < results[group][contestant].size(); ++index) {
                if (results[group][contestant][index].empty()) {
                    matches.push_back({group, contestant, index});
                }
            }
        }
    }
    // Blocks of cases give each rank the same mix of quick and slow matches.
    std::ranges::stable_sort(matches, {}, [](const Match& match) { return match.index / 8; });
    return matches;
}

}  // namespace

Contestant built_in(const std::string& name, const agent::StrategyOptions& options) {
    std::shared_ptr<const agent::Strategy> strategy = agent::make_strategy(name, options);
    std::ostringstream policy;
    policy << std::ifstream(options.policy, std::ios::binary).rdbuf();
    return {.name = name,
            .identity = options.policy.empty() ? "" : fmt::format("policy {:016x}", digest(policy.str())),
            .strategy = [kept = std::move(strategy)](const Problem&) { return std::shared_ptr(kept); },
            .baseline = std::ranges::count(agent::baseline_names(), name) > 0};
}

Results run_benchmark(const Benchmark& benchmark, const Ranks& ranks, const RunOptions& options) {
    Results results;
    std::optional<Checkpoint> checkpoint;
    std::size_t total = 0;
    if (ranks.is_root()) {
        results = empty_results(benchmark);
        total = matches_to_play(results).size();
        if (!options.checkpoint.empty()) {
            checkpoint.emplace(options.checkpoint, benchmark, results);
        }
    }
    const auto matches = from_bytes<Match>(ranks.broadcast(to_bytes(matches_to_play(results))));
    const auto report = [&](std::size_t played) {
        if (options.progress && ranks.is_root()) {
            options.progress(total - matches.size() + played, total);
        }
    };
    report(0);
    const bool slow = std::ranges::any_of(benchmark.contestants, &Contestant::is_program);
    ranks.map_in_order(
        matches.size(), slow ? program_matches_per_thread : matches_per_thread,
        [&](std::size_t number) { return to_bytes(play_match(benchmark, matches[number])); },
        [&](std::size_t number, std::string_view bytes) {
            const Match& match = matches[number];
            const auto& trials = results[match.group][match.contestant][match.index] = from_bytes<Trial>(bytes);
            if (checkpoint) {
                checkpoint->add(match, trials);
            }
        },
        report);
    return results;
}

}  // namespace scalescout::experiments::strategies
