#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "agent/policy/policy.hpp"
#include "agent/strategies/distilled.hpp"
#include "agent/training/environment.hpp"

namespace scalescout::training {

/// What a policy does in one round, averaged over studies.
struct RoundHabits {
    double runs = 0;
    double budget_share = 0;
    /// Of the runs' values in their ranges: 0 at the smallest, 1 at the largest.
    double height = 0;
    /// Shares of the runs' values that are their parameter's smallest and largest.
    double at_smallest = 0;
    double at_largest = 0;
    /// The share of runs that repeat a point.
    double repeats = 0;
    /// The share of runs that are expected to be stopped early.
    double stopped = 0;
};

struct Explanation {
    RoundHabits opening;
    /// From the second round on.
    std::vector<RoundHabits> rounds;
    agent::Rule rule;
    /// Of the policy's runs that come nearer the target, the share that the rule would have picked too.
    double agreement = 0;
    /// Shares of predictions within 5%, on other studies than those that the rule came from.
    double policy_hits = 0;
    double rule_hits = 0;
};

/// Watches the policy on `cases` studies of `rounds` rounds each, and fits the rule that does most nearly the same.
[[nodiscard]] Explanation explain(const agent::Policy& policy, const Source& source, std::size_t cases, int rounds,
                                  bool with_marks, std::uint64_t seed);

}  // namespace scalescout::training
