#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "agent/state/cost_model.hpp"
#include "agent/state/grid.hpp"
#include "agent/state/mark_model.hpp"
#include "agent/state/model_belief.hpp"
#include "study/plan.hpp"

namespace scalescout::agent {

/// Core-seconds and runs.
struct Resources {
    double cost = 0;
    int runs = 0;
};

/// A run that may be made next. Where runs may be stopped early, a candidate is offered with several limits.
struct Offer {
    std::size_t candidate = 0;
    /// Its place in the round's uncertainties.
    Eigen::Index row = 0;
    Steps steps;
    /// From the targets, and the place on the ladder: see `Grid`.
    double distance = 0;
    double rung = 0;
    /// The probability that a run here does not fail.
    double chance = 1;
    int repetitions = 0;
    Price whole;
    MarkTimes marks;
    /// The share of the budget that is left at which the run is stopped; 0 if it is not.
    double limit = 0;

    // The rest changes with each pick.
    std::optional<double> stop_after;
    Glimpse glimpse;
    /// The median core-seconds, and the standard deviation of their logarithm.
    double cost = 0;
    double doubt = 0;
    /// The share of the variance at the targets that it is expected to remove: by the model of costs, and by the fitted
    /// models. The latter needs `Insight::gains`, and is the former while there is no model.
    double cost_gain = 0;
    double model_gain = 0;
};

/// A point that was run, is pending or is picked.
struct Visit {
    Steps steps;
    /// Of a whole run, as far as that is known; else 0.
    double cost = 0;
    /// The most that a run there has done of its work.
    double progress = 1;
};

/// How much of the fitter a round calls on. Each takes many times as long as the one before.
enum class Insight { none, precision, gains };

/// A round in the making: the offers, what each would add to the runs picked so far, and what the limits still allow.
/// Pending runs count as made.
class Round {
public:
    Round(const PlanRequest& request, const Ledger& ledger, Insight insight);

    [[nodiscard]] const Study& study() const { return request_->study; }
    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const CostModel& costs() const { return costs_; }
    [[nodiscard]] int rounds_left() const { return request_->rounds_left; }
    [[nodiscard]] const std::vector<Offer>& offers() const { return offers_; }
    [[nodiscard]] const Offer& offer(std::size_t index) const { return offers_[index]; }

    /// The offers within the limits that have a fair chance to give a value. The rest of the risk is a strategy's to
    /// weigh.
    [[nodiscard]] const std::vector<std::size_t>& allowed() const { return allowed_; }
    /// The normal score of the chance that an offer, after the picks and a further `reserved` cost, fits the budget: as
    /// a whole, or up to its first mark if it may be stopped.
    [[nodiscard]] double fit_score(std::size_t index, double reserved = 0) const;
    /// The same for the picks alone.
    [[nodiscard]] double picks_fit_score() const;

    /// What the model of costs leaves unknown at the offers and the targets, once the picks are in.
    [[nodiscard]] const Uncertainty& uncertainty() const { return uncertainty_; }
    /// Empty unless runs may be stopped early.
    [[nodiscard]] const std::optional<MarkModel>& marks() const { return marks_; }
    /// The logarithm of the time expected at the targets.
    [[nodiscard]] double level_at_targets() const { return level_at_targets_; }

    [[nodiscard]] std::optional<double> precision_asked() const { return request_->precision; }
    /// Of the runs that are in; empty without a model or insight.
    [[nodiscard]] std::optional<double> precision() const;
    /// With the picks too; empty without a model or `Insight::gains`.
    [[nodiscard]] std::optional<double> expected_precision() const;
    /// By `expected_precision`.
    [[nodiscard]] bool precise_enough() const;

    /// Runs made, pending or picked with each value of that parameter.
    [[nodiscard]] const std::vector<int>& uses(std::size_t axis) const { return uses_[axis]; }
    /// The points of those runs, each once.
    [[nodiscard]] const std::vector<Visit>& visited() const { return visited_; }
    /// Steps past the largest values of those runs, over all parameters; and the steps that they span.
    [[nodiscard]] int leap(const Steps& steps) const;
    [[nodiscard]] int steps_spanned() const;
    /// The distance from the targets to the nearest of them; beyond all offers if there is none.
    [[nodiscard]] double nearest() const { return nearest_; }

    [[nodiscard]] const Resources& before() const { return before_; }
    /// At the start of the round. A study without a budget or a limit on runs is given a working one.
    [[nodiscard]] const Resources& available() const { return available_; }
    [[nodiscard]] const Resources& picked() const { return picked_; }
    /// A sliver of the cost stays, even if the picks are expected to take it all.
    [[nodiscard]] Resources left() const;
    /// The cost of a run if all that are left cost alike.
    [[nodiscard]] double allowance() const { return left().cost / left().runs; }
    /// The picks' cost and number, as multiples of an even share for each round that is left.
    [[nodiscard]] double cost_pace() const { return picked_.cost * rounds_left() / available_.cost; }
    [[nodiscard]] double run_pace() const { return 1.0 * picked_.runs * rounds_left() / available_.runs; }

    void pick(std::size_t index);
    /// For asking what more money would buy.
    void lift_budget();

    [[nodiscard]] Plan plan() const;

private:
    void make_offers(const Ledger& ledger, Insight insight);
    void observe(Eigen::Index row, double error);
    void update();
    /// Returns whether it is worth offering with its limit.
    bool price(Offer& offer) const;
    [[nodiscard]] double seconds_within(const Offer& offer, double cost) const;
    void visit(const Visit& run);
    [[nodiscard]] double picks_deviation() const;
    [[nodiscard]] std::string reason_for(std::size_t index) const;
    [[nodiscard]] std::string conclusion() const;

    const PlanRequest* request_;
    const Ledger* ledger_;
    Grid grid_;
    CostModel costs_;
    std::vector<Offer> offers_;
    std::optional<MarkModel> marks_;
    Uncertainty uncertainty_;
    std::optional<ModelBelief> belief_;
    bool follows_belief_ = false;
    double level_at_targets_ = 0;
    double nearest_ = 0;
    Resources before_;
    Resources available_;
    Resources picked_;
    /// The sum of the standard deviations of the picks' costs, and of their squares.
    double deviations_ = 0;
    double variances_ = 0;
    int pending_ = 0;
    std::vector<std::size_t> allowed_;
    std::vector<std::vector<int>> uses_;
    std::vector<Visit> visited_;
    Steps lowest_;
    Steps highest_;
    std::vector<PlannedRun> runs_;
};

}  // namespace scalescout::agent
