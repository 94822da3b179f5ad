#pragma once

#include "agent/strategies/run_by_run.hpp"

namespace scalescout::agent {

/// From a search, one setting at a time, on the studies that the policy learns from.
struct GreedySettings {
    /// Added to each run's cost, in allowances, since runs are scarce too.
    double price = 0.7;
    /// Standard deviations added to an uncertain cost.
    double caution = 3;
    /// The weight of the gain by the model of costs, beside that by the fitted models.
    double cost_model = 1;
    /// A round ends at these multiples of an even share of the budget, or of the runs.
    double cost_pace = 0.7;
    double run_pace = 1;
    /// As in `leaps_too_far`.
    double boldness = 0.2;
};

/// Takes the run that removes the most variance at the targets for its cost, given the runs picked before it.
class Greedy final : public RunByRun {
public:
    explicit Greedy(const GreedySettings& settings = {}) : settings_(settings) {}

    [[nodiscard]] std::optional<std::size_t> choose(const Round& round) const override;
    [[nodiscard]] Insight insight(const PlanRequest& /*request*/) const override { return Insight::gains; }

private:
    GreedySettings settings_;
};

}  // namespace scalescout::agent
