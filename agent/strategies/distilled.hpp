#pragma once

#include "agent/strategies/run_by_run.hpp"

namespace scalescout::agent {

/// The defaults are what `scalescout explain` distils from the shipped policy.
struct Rule {
    /// Of the budget that is left: what a run may take that only shows the way, and what any run may take.
    double scout_share = 0.15;
    double leap_share = 1.2;
};

/// Scouts up the ladder while that is cheap, leaps as high as the budget pays for, and fills in from the top. Where
/// runs may be stopped, it leaps to the highest rung that will print a few marks on the rest of the budget.
class Distilled final : public RunByRun {
public:
    explicit Distilled(const Rule& rule = {}) : rule_(rule) {}

    [[nodiscard]] std::optional<std::size_t> choose(const Round& round) const override;
    /// The run that it takes if the round goes on.
    [[nodiscard]] std::size_t next_run(const Round& round) const;

private:
    Rule rule_;
};

}  // namespace scalescout::agent
