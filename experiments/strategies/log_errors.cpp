#include "experiments/strategies/log_errors.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <set>

#include "modeler/numeric/distributions.hpp"

namespace scalescout::experiments::strategies {
namespace {

constexpr std::size_t fewest_rungs = 3;
/// A study without a model counts as off by this factor, and none as more.
constexpr double worst_factor = 1000;
/// One data set that is predicted exactly must not decide a geometric mean.
constexpr double least_log_error = 0.01;

double log_error_of(const Trial& trial) {
    return std::fmin(std::abs(std::log1p(trial.error)), std::log(worst_factor));
}

/// The interval is for the true mean, which the runs at the target only estimate.
bool holds_truth(const Trial& trial, double truth_error) {
    const double end = trial.error > 0 ? std::max(trial.low, 0.0) : trial.high;
    return std::abs(std::log1p(trial.error)) <=
           std::hypot(std::log(end / trial.prediction), modeler::normal_95 * truth_error);
}

bool affords_a_study(const Trial& ladder) {
    std::set<std::uint32_t> points;
    for (const auto& run : ladder.chosen) {
        if (!run.stopped_after && !(ladder.overran == 1 && &run == &ladder.chosen.back())) {
            points.insert(run.candidate);
        }
    }
    return points.size() >= fewest_rungs;
}

/// Empty if no study counts.
std::optional<LogErrors> of_data_set(const Benchmark& benchmark, const Results& results, std::size_t group,
                                     std::size_t own, double budget) {
    const auto trials_of = [&](const std::string& name) -> const auto& {
        return results[group][std::ranges::find(benchmark.competitors, name, &Competitor::name) -
                              benchmark.competitors.begin()];
    };
    const auto& ladder = trials_of("ladder");
    const auto& rival = trials_of(benchmark.rules.rival);
    std::vector<double> errors;
    std::vector<double> rival_errors;
    std::vector<double> covered;
    std::vector<double> overran;
    for (std::size_t index = 0; index < ladder.size(); ++index) {
        const double truth_error = benchmark.suite.groups[group].problem(index).truth_error;
        for (std::size_t number = 0; number < ladder[index].size(); ++number) {
            // The full grid has one budget.
            const auto in = [&](const auto& cases) -> const Trial& {
                return cases[index][number % cases[index].size()];
            };
            if ((std::isnan(budget) || benchmark.rules.budgets[number / benchmark.rules.repeats] == budget) &&
                affords_a_study(in(ladder))) {
                const auto& trial = in(results[group][own]);
                errors.push_back(log_error_of(trial));
                rival_errors.push_back(log_error_of(in(rival)));
                covered.push_back(holds_truth(trial, truth_error) ? 1 : 0);
                overran.push_back(trial.overran);
            }
        }
    }
    if (errors.empty()) {
        return std::nullopt;
    }
    const double error = std::max(mean_of(errors), least_log_error);
    return LogErrors{.group = benchmark.suite.groups[group].name,
                     .strategy = benchmark.competitors[own].name,
                     .budget = budget,
                     .studies = errors.size(),
                     .data_sets = 1,
                     .sources = 1,
                     .error = error,
                     .ratio = {error / std::max(mean_of(rival_errors), least_log_error), NAN, NAN},
                     .covered = mean_of(covered),
                     .overran = mean_of(overran)};
}

// For N data sets from G sources, the mean m of their log ratios d has the cluster-robust variance
//
//     G / (G - 1) * sum over sources of (sum of (d - m))^2 / N^2,
//
// which is that of the mean of one value m + G / N * sum of (d - m) per source.
LogErrors of_all(const std::vector<LogErrors>& sets, const std::vector<std::string>& sources) {
    const auto count = static_cast<double>(sets.size());
    const auto mean = [&](auto figure) {
        return std::transform_reduce(sets.begin(), sets.end(), 0.0, std::plus{}, figure) / count;
    };
    const double log_ratio = mean([](const LogErrors& set) { return std::log(set.ratio.value); });
    LogErrors all{.group = "all",
                  .strategy = sets.front().strategy,
                  .budget = sets.front().budget,
                  .data_sets = sets.size(),
                  .error = std::exp(mean([](const LogErrors& set) { return std::log(set.error); })),
                  .covered = mean([](const LogErrors& set) { return set.covered; }),
                  .overran = mean([](const LogErrors& set) { return set.overran; })};
    std::map<std::string, double> deviations;
    for (std::size_t index = 0; index < sets.size(); ++index) {
        deviations[sources[index]] += std::log(sets[index].ratio.value) - log_ratio;
        all.studies += sets[index].studies;
    }
    all.sources = deviations.size();
    std::vector<double> values(all.sources);
    std::ranges::transform(deviations, values.begin(), [&](const auto& source) {
        return log_ratio + (static_cast<double>(all.sources) / count * source.second);
    });
    const auto estimate = estimate_mean(values);
    all.ratio = {std::exp(log_ratio), std::exp(estimate.low), std::exp(estimate.high)};
    return all;
}

}  // namespace

std::vector<LogErrors> log_errors(const Benchmark& benchmark, const Results& results) {
    if (benchmark.suite.pooling != Suite::Pooling::clusters) {
        return {};
    }
    auto budgets = benchmark.rules.budgets;
    budgets.resize(budgets.size() + (budgets.size() > 1 ? 1 : 0), NAN);
    std::vector<LogErrors> rows;
    std::vector<LogErrors> single;
    for (std::size_t own = 0; own < benchmark.competitors.size(); ++own) {
        for (const double budget : budgets) {
            std::vector<LogErrors> sets;
            std::vector<std::string> sources;
            for (std::size_t group = 0; group < results.size(); ++group) {
                if (auto set = of_data_set(benchmark, results, group, own, budget)) {
                    sets.push_back(*std::move(set));
                    sources.push_back(benchmark.suite.groups[group].source);
                }
            }
            if (!sets.empty()) {
                rows.push_back(of_all(sets, sources));
                single.insert(single.end(), sets.begin(), sets.end());
            }
        }
    }
    rows.insert(rows.end(), single.begin(), single.end());
    return rows;
}

}  // namespace scalescout::experiments::strategies
