#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "agent/state/request.hpp"
#include "agent/state/slope_process.hpp"
#include "study/ledger.hpp"
#include "study/plan.hpp"

namespace scalescout::agent {

/// What a run is expected to take. Its seconds are about log-normal.
struct Price {
    double seconds = 0;
    /// The standard deviation of their logarithm.
    double doubt = 0;
    /// The median core-seconds, start-up included.
    double cost = 0;
    /// The same by the guess alone; 0 without one.
    double guessed_cost = 0;
};

/// What every strategy knows of costs. It starts from the user's guess, from a prior's times, or else from what real
/// codes usually do, so it has an answer before the first run. Each run and each timeout corrects it.
class CostModel {
public:
    CostModel(const PlanRequest& request, const Ledger& ledger);

    struct Forecast {
        /// One per candidate asked for.
        std::vector<Price> prices;
        /// Of the logarithm of the time at the study's targets, their mean.
        double at_targets = 0;
        /// Over the runs asked for, and then the targets.
        Uncertainty uncertainty;
    };

    [[nodiscard]] Forecast forecast(std::span<const Candidate> runs) const;
    /// The run with what may be said of its cost: nothing without a guess or a timed run, and no bound on its time
    /// without a timed run.
    [[nodiscard]] PlannedRun priced(PlannedRun run, const Price& price) const;

    /// Whether a run has finished, with a time.
    [[nodiscard]] bool has_timings() const { return has_timings_; }
    [[nodiscard]] bool has_guess() const { return static_cast<bool>(guess_); }
    /// The mean logarithm of the times over the guess.
    [[nodiscard]] double guess_error() const { return guess_error_; }
    /// Whether a parameter raises the number of cores: 1 if in proportion, and 0 if not at all.
    [[nodiscard]] const std::vector<double>& core_shares() const { return core_shares_; }
    [[nodiscard]] const SlopeProcess& process() const { return process_; }

private:
    [[nodiscard]] SlopeProcess fit_process(const Measurements& measured, const Ledger& ledger);
    /// A logarithm; 0 unless the guess leaves too little of the budget.
    [[nodiscard]] double excess_over_budget() const;
    [[nodiscard]] Eigen::RowVectorXd place_of(const Point& point) const;
    /// The logarithm of the seconds, before any run.
    [[nodiscard]] double prior_level(const Point& point) const;

    const Study* study_;
    std::function<double(const Point&)> guess_;
    std::vector<double> core_shares_;
    double level_ = 0;
    double guess_error_ = 0;
    bool has_timings_ = false;
    SlopeProcess process_;
};

}  // namespace scalescout::agent
