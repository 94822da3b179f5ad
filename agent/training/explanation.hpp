#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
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
};

/// What a person can count for a run. The allowance is the budget left over the runs left.
inline constexpr std::array<std::string_view, 7> trait_names{
    "for each parameter at its largest value",           "for each parameter at its smallest value",
    "for each parameter at a value not run yet",         "for each earlier run of this very point",
    "for each doubling of the cost above the allowance", "for each halving of the cost below the allowance, up to five",
    "for each parameter at the value run most often",
};

using Traits = std::array<double, trait_names.size()>;

struct Explanation {
    RoundHabits opening;
    /// From the second round on.
    std::vector<RoundHabits> rounds;
    /// How much each trait draws the policy to a run.
    Traits points{};
    /// It tends to end a round at these multiples of an even share of the budget, or of the runs.
    double cost_pace = 0;
    double run_pace = 0;
    agent::Rule rule;
    /// Of the policy's runs that come nearer the target, the share that the rule would have picked too.
    double agreement = 0;
    /// Shares of predictions within 5%, on other studies than those that the rule came from.
    double policy_hits = 0;
    double rule_hits = 0;
};

/// Watches the policy on `cases` studies of `rounds` rounds each, and fits the rule that does most nearly the same.
[[nodiscard]] Explanation explain(const agent::Policy& policy, const Source& source, std::size_t cases, int rounds,
                                  std::uint64_t seed);

}  // namespace scalescout::training
