#include "experiments/strategies/benchmark.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <sstream>

#include "agent/strategies/baselines/baselines.hpp"
#include "agent/strategies/baselines/rules.hpp"
#include "base/option_name.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "synth/function.hpp"

namespace scalescout::experiments::strategies {
namespace {

constexpr std::size_t most_trials = 100'000'000;

agent::FinalFit classic_fit(classic::Variant variant, const Study& study) {
    if (variant == classic::Variant::segmented && study.parameters.size() > 1) {
        throw InputError(option_name("modeler", "classic-segmented") + " takes one parameter. Pass " +
                         option_name("parameters", "1") + ", or another modeler");
    }
    return [variant](const Measurements& measured, const std::vector<Point>& targets) -> std::optional<agent::Answer> {
        if (measured.series.empty()) {
            return std::nullopt;
        }
        const auto model = classic::fit(measured, measured.series.front(), {.variant = variant});
        if (!model.error.empty()) {
            return std::nullopt;
        }
        return agent::Answer{model.formula, {{.value = model.formula(targets.front()), .low = NAN, .high = NAN}}};
    };
}

Trial play_study(const Problem& problem, const agent::Strategy& strategy, std::size_t repeat,
                 const agent::PlayOptions& options, double grid_cost) {
    Trial trial{.exponents = problem.leading.empty() ? NAN : 0.0};
    const auto machine = problem.machine(repeat);
    std::vector<double> whole_seconds;
    const auto measure = [&](std::size_t candidate, std::size_t repetition) {
        trial.chosen.push_back({.candidate = static_cast<std::uint32_t>(candidate)});
        auto observation = machine(candidate, repetition);
        whole_seconds.push_back(observation.seconds);
        return observation;
    };
    const auto played = agent::play(problem.study, strategy, measure, options);
    // A run that overran the budget is the only one that the log lacks.
    for (std::size_t run = 0; run < trial.chosen.size(); ++run) {
        const auto& logged = played.measured.runs;
        trial.chosen[run].round = run < logged.size() ? *logged[run].round : played.rounds;
        trial.chosen[run].stopped_after =
            run < logged.size() && logged[run].elapsed < whole_seconds[run] ? logged[run].elapsed : std::nullopt;
    }
    trial.cost = played.spent / grid_cost;
    trial.runs = played.runs;
    trial.rounds = played.rounds;
    trial.overran = played.overran ? 1 : 0;
    if (!played.answer) {
        return trial;
    }
    const auto& prediction = played.answer->predictions.front();
    std::tie(trial.prediction, trial.low, trial.high) = std::tie(prediction.value, prediction.low, prediction.high);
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

}  // namespace

Competitor built_in(const std::string& name, const std::string& kind, const std::string& policy) {
    std::shared_ptr<const agent::Strategy> strategy = agent::make_strategy(kind, {policy});
    std::ostringstream weights;
    weights << std::ifstream(policy, std::ios::binary).rdbuf();
    return {
        .name = name,
        .identity = policy.empty() ? (name == kind ? "" : kind) : fmt::format("policy {:016x}", digest(weights.str())),
        .strategy = [kept = std::move(strategy)](const Problem&) { return std::shared_ptr(kept); },
        .baseline = std::ranges::count(agent::baseline_names(), kind) > 0};
}

void Benchmark::complete() {
    const auto entered = [&](const std::string& name) {
        return std::ranges::count(competitors, name, &Competitor::name);
    };
    for (const auto& competitor : competitors) {
        const auto& name = competitor.name;
        const bool borrows_name = (competitor.is_users || !competitor.identity.empty()) &&
                                  std::ranges::count(agent::strategy_names(), name) > 0;
        if (name.empty() || entered(name) > 1 || borrows_name) {
            throw InputError(fmt::format(
                "the name \"{}\" is empty, given twice or built in. Give each strategy a name of its own", name));
        }
    }
    if (entered("ladder") == 0) {
        competitors.push_back(built_in("ladder", "ladder"));
    }
    std::erase_if(competitors, [](const Competitor& competitor) { return competitor.name == "full"; });
    competitors.emplace_back(built_in("full", "full")).is_reference = true;
    if (entered(rules.rival) == 0) {
        throw InputError(fmt::format("the rival \"{}\" does not take part. Add it to the strategies", rules.rival));
    }
    rules.budgets = rules.budgets.empty() ? suite.budgets : rules.budgets;
    std::ranges::sort(rules.budgets);
}

Match Benchmark::find_case(std::size_t number) const {
    Match match{.index = number};
    while (match.group < suite.groups.size() && match.index >= suite.groups[match.group].cases) {
        match.index -= suite.groups[match.group++].cases;
    }
    if (match.group == suite.groups.size()) {
        throw InputError(fmt::format("there is no case {}. They go from 0 to {}", number, number - match.index - 1));
    }
    return match;
}

Results Benchmark::empty_results() const {
    Results results;
    double trials = 0;
    for (const auto& group : suite.groups) {
        trials += static_cast<double>(group.cases * competitors.size()) *
                  static_cast<double>(rules.budgets.size() * rules.repeats);
        if (trials > most_trials) {
            throw InputError("that would be more than 100 million studies. Ask for fewer cases, budgets or repeats");
        }
        results.emplace_back(competitors.size(), std::vector<std::vector<Trial>>(group.cases));
    }
    return results;
}

std::vector<Trial> Benchmark::play(const Match& match) const {
    const auto& competitor = competitors[match.competitor];
    Problem problem = suite.groups[match.group].problem(match.index);
    Study& study = problem.study;
    const double grid_cost = std::min(*study.max_repetitions, agent::baselines::usual_repetitions) *
                             std::accumulate(problem.true_costs.begin(), problem.true_costs.end(), 0.0);
    agent::PlayOptions options{.rounds = competitor.is_reference ? 1 : rules.rounds};
    if (rules.classic) {
        options.final_fit = classic_fit(*rules.classic, study);
    }
    if (knows_costs(competitor)) {
        options.true_costs = problem.true_costs;
    }
    if (!competitor.is_reference && rules.runs_per_parameter) {
        study.max_runs = *rules.runs_per_parameter * static_cast<int>(study.parameters.size());
    }
    if (competitor.prior) {
        if (!problem.other_machine) {
            throw InputError(option_name("prior") + " needs a preset, or a scenario file with families");
        }
        options.fit_options.priors = fit(problem.other_machine(*competitor.prior));
    }
    const auto strategy = competitor.strategy(problem);
    std::vector<Trial> trials;
    for (const double budget : budgets_of(match.competitor)) {
        study.budget = competitor.is_reference ? std::nullopt : std::optional{budget * grid_cost};
        for (std::size_t repeat = 0; repeat < rules.repeats; ++repeat) {
            // 31 bits, which a program in any language can take as its seed.
            options.seed = Random(rules.seed).substream(match.index).substream(repeat).bits() >> 33U;
            trials.push_back(play_study(problem, *strategy, repeat, options, grid_cost));
        }
    }
    return trials;
}

Results Benchmark::play_all(std::optional<std::size_t> only_case) const {
    auto results = empty_results();
    auto matches = matches_to_play(results);
    if (only_case) {
        const auto wanted = find_case(*only_case);
        std::erase_if(matches,
                      [&](const Match& match) { return match.group != wanted.group || match.index != wanted.index; });
    }
    const auto enter = [&](const Match& match) { results[match.group][match.competitor][match.index] = play(match); };
    const auto rest = std::ranges::stable_partition(
        matches, [&](const Match& match) { return competitors[match.competitor].is_users; });
    std::for_each(matches.begin(), rest.begin(), enter);
    analysis::for_each_index(rest.size(),
                             [&](std::size_t number) { enter(rest.begin()[static_cast<std::ptrdiff_t>(number)]); });
    return results;
}

std::vector<Match> matches_to_play(const Results& results) {
    std::vector<Match> matches;
    for (std::size_t group = 0; group < results.size(); ++group) {
        for (std::size_t competitor = 0; competitor < results[group].size(); ++competitor) {
            for (std::size_t index = 0; index < results[group][competitor].size(); ++index) {
                if (results[group][competitor][index].empty()) {
                    matches.push_back({group, competitor, index});
                }
            }
        }
    }
    // Blocks of cases give each rank the same mix of quick and slow matches.
    std::ranges::stable_sort(matches, {}, [](const Match& match) { return match.index / 8; });
    return matches;
}

}  // namespace scalescout::experiments::strategies
