#include "experiments/strategies/summary.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace scalescout::experiments::strategies {
namespace {

/// Fewer values cannot bound a median at 95%.
constexpr std::size_t fewest_for_median = 6;

/// The trials of one strategy at one budget: by cluster, then by case, then by repeat. Most cases are a cluster alone.
using CellTrials = std::vector<std::vector<std::span<const Trial>>>;

/// For each cluster, the mean over its cases of their means over repeats; or their median. What is NaN is left out.
template <class Figure>
std::vector<double> per_cluster(const CellTrials& clusters, Figure figure, bool median = false) {
    const auto is_missing = [](double value) { return std::isnan(value); };
    std::vector<double> centres;
    for (const auto& cases : clusters) {
        std::vector<double> means;
        for (const auto repeats : cases) {
            std::vector<double> values(repeats.size());
            std::ranges::transform(repeats, values.begin(), figure);
            std::erase_if(values, is_missing);
            means.push_back(mean_of(values));
        }
        std::erase_if(means, is_missing);
        centres.push_back(median ? quantile_of(means, 0.5) : mean_of(means));
    }
    std::erase_if(centres, is_missing);
    return centres;
}

auto within_tolerance(double tolerance) {
    return [tolerance](const Trial& trial) { return std::abs(trial.error) <= tolerance ? 1.0 : 0.0; };
}

double spread_of_hits(const CellTrials& clusters) {
    std::vector<double> shares(clusters.front().front().size());
    for (const auto& cases : clusters) {
        for (const auto repeats : cases) {
            for (std::size_t repeat = 0; repeat < shares.size(); ++repeat) {
                shares[repeat] +=
                    within_tolerance(tolerances.front())(repeats[repeat]) / static_cast<double>(cases.size());
            }
        }
    }
    return deviation_of(shares) / static_cast<double>(clusters.size());
}

Cell summarize_cell(const std::string& strategy, double budget, const CellTrials& cases) {
    Cell cell{.strategy = strategy,
              .budget = budget,
              .median_error = estimate_median(per_cluster(cases, capped_error, true)),
              .exponents = estimate_share(per_cluster(cases, &Trial::exponents)),
              .covered = estimate_share(per_cluster(cases, &Trial::covered)),
              .cost = estimate_mean(per_cluster(cases, &Trial::cost)),
              .runs = estimate_mean(per_cluster(cases, &Trial::runs)),
              .rounds = estimate_mean(per_cluster(cases, &Trial::rounds)),
              .overran = estimate_share(per_cluster(cases, &Trial::overran)),
              .spread = spread_of_hits(cases)};
    std::ranges::transform(tolerances, cell.within.begin(), [&](double tolerance) {
        return estimate_share(per_cluster(cases, within_tolerance(tolerance)));
    });
    if (cases.size() < fewest_for_median) {
        cell.median_error = {cell.median_error.value, 0, 1};
    }
    return cell;
}

GroupSummary summarize_groups(std::string name, const Benchmark& benchmark,
                              std::span<const Results::value_type> groups) {
    const bool clustered = groups.size() > 1 && benchmark.suite.pooling == Suite::Pooling::clusters;
    GroupSummary summary{.name = std::move(name), .data_sets = clustered ? groups.size() : 0};
    std::ranges::for_each(groups, [&](const auto& group) { summary.cases += group.front().size(); });
    // For each cell, the hits, errors and costs of each cluster.
    std::vector<std::array<std::vector<double>, 3>> figures;
    const std::size_t repeats = benchmark.rules.repeats;
    for (std::size_t competitor = 0; competitor < benchmark.competitors.size(); ++competitor) {
        const auto budgets = benchmark.budgets_of(competitor);
        for (std::size_t budget = 0; budget < budgets.size(); ++budget) {
            CellTrials clusters;
            for (const auto& group : groups) {
                for (const auto& match : group[competitor]) {
                    const bool joins = clustered && &match != group[competitor].data();
                    (joins ? clusters.back() : clusters.emplace_back())
                        .push_back(std::span(match).subspan(budget * repeats, repeats));
                }
            }
            summary.cells.push_back(summarize_cell(benchmark.competitors[competitor].name, budgets[budget], clusters));
            figures.push_back({per_cluster(clusters, within_tolerance(tolerances.front())),
                               per_cluster(clusters, capped_error), per_cluster(clusters, &Trial::cost)});
        }
    }
    // In errors and costs, a case that was not met may differ by about their size.
    const auto amounts = [](const std::vector<double>& first, const std::vector<double>& second) {
        return paired_shares(first, second, (mean_of(first) + mean_of(second)) / 2);
    };
    const auto& cells = summary.cells;
    for (std::size_t own = 0; own + 1 < cells.size(); ++own) {
        for (std::size_t other = 0; other < cells.size(); ++other) {
            if (own != other && (cells[own].budget == cells[other].budget || other + 1 == cells.size())) {
                summary.pairs.push_back({cells[own].strategy, cells[other].strategy, cells[own].budget,
                                         paired_shares(figures[own][0], figures[other][0]),
                                         amounts(figures[own][1], figures[other][1]),
                                         amounts(figures[own][2], figures[other][2])});
            }
        }
    }
    return summary;
}

}  // namespace

double capped_error(const Trial& trial) {
    return std::fmin(std::abs(trial.error), 1.0);
}

const Cell* GroupSummary::matching(const std::string& strategy) const {
    const double needed = matching_share * cells.back().within.front().value;
    const auto found = std::ranges::find_if(cells, [&](const Cell& cell) {
        return cell.strategy == strategy && cell.within.front().value >= needed && needed > 0;
    });
    return found == cells.end() ? nullptr : &*found;
}

const Pair* GroupSummary::pair(const Cell& cell, const std::string& rival) const {
    const auto found = std::ranges::find_if(pairs, [&](const Pair& pair) {
        return pair.strategy == cell.strategy && pair.rival == rival && pair.budget == cell.budget;
    });
    return found == pairs.end() ? nullptr : &*found;
}

std::vector<GroupSummary> summarize(const Benchmark& benchmark, const Results& results) {
    std::vector<GroupSummary> summaries;
    summaries.reserve(results.size() + 1);
    for (std::size_t group = 0; group < results.size(); ++group) {
        summaries.push_back(summarize_groups(benchmark.suite.groups[group].name, benchmark, {&results[group], 1}));
    }
    if (results.size() > 1 && benchmark.suite.pooling != Suite::Pooling::none) {
        summaries.push_back(summarize_groups("all", benchmark, results));
    }
    return summaries;
}

}  // namespace scalescout::experiments::strategies
