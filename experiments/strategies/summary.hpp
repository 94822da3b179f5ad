#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "experiments/statistics.hpp"
#include "experiments/strategies/benchmark.hpp"

namespace scalescout::experiments::strategies {

/// A prediction is a hit within the first of these distances from the truth.
inline constexpr std::array tolerances{0.05, 0.10, 0.20};
/// The share of the full grid's hits that counts as matching it.
inline constexpr double matching_share = 0.99;

/// One strategy at one budget. Repeats are averaged first, and then the cases of a cluster: intervals are over those.
struct Cell {
    std::string strategy;
    double budget = 0;
    std::array<Estimate, tolerances.size()> within;
    Estimate median_error;
    Estimate exponents;
    Estimate covered;
    Estimate cost;
    Estimate runs;
    Estimate rounds;
    Estimate overran;
    /// The standard deviation of the share of hits from one repeat to the next.
    double spread = 0;
};

/// `strategy` less `rival` on the same cases at one budget; the full grid is a rival at every budget.
struct Pair {
    std::string strategy;
    std::string rival;
    double budget = 0;
    Estimate hits;
    /// In the mean of `capped_error`.
    Estimate error;
    Estimate cost;
};

struct GroupSummary {
    std::string name;
    std::size_t cases = 0;
    /// Where cases were pooled by data set, how many of those there are; else 0.
    std::size_t data_sets = 0;
    /// By strategy, then by budget. The last is the full grid's.
    std::vector<Cell> cells;
    std::vector<Pair> pairs;

    /// The strategy's smallest budget that matches the full grid; null if there is none.
    [[nodiscard]] const Cell* matching(const std::string& strategy) const;
    [[nodiscard]] const Pair* pair(const Cell& cell, const std::string& rival) const;
};

/// `|prediction / truth - 1|`, counted as at most 1, and as 1 without a model.
[[nodiscard]] double capped_error(const Trial& trial);

/// One per group, and one more for all together where there are several that share no case.
[[nodiscard]] std::vector<GroupSummary> summarize(const Benchmark& benchmark, const Results& results);

}  // namespace scalescout::experiments::strategies
