#pragma once

#include <cstddef>
#include <vector>

#include "agent/state/round.hpp"

namespace scalescout::agent {

inline constexpr std::size_t shortlist_size = 32;

/// A round before one choice, with what the features of several offers share. `round.allowed()` must not be empty.
struct Situation {
    explicit Situation(const Round& state);

    /// Gain for cost, with a price per run.
    [[nodiscard]] double merit(std::size_t offer) const;
    /// The distance from the targets that one further run is likely to reach, after `reserved` is spent.
    [[nodiscard]] double reachable(double reserved) const;
    /// Up to `shortlist_size` of the allowed offers. They span the costs, the distances and the risks, so that no one
    /// view of worth decides what the policy may choose from. New points on the target's line come before all others.
    [[nodiscard]] std::vector<std::size_t> shortlist() const;

    const Round& round;
    /// `Round::fit_score` of each allowed offer, lowered where a run may fail anyway.
    std::vector<double> fit_scores;
    /// The allowed offer nearest the targets that is likely to fit, and the likeliest of those that are nearer still.
    std::size_t goal = 0;
    std::size_t stretch = 0;
    std::size_t next_rung = 0;
    /// Of the visited points, the one nearest the targets; null if there is none.
    const Visit* summit = nullptr;
    /// By `Offer::row`: the gain of a run once the goal is run too, and the share of the doubt in the goal's cost that
    /// it removes.
    Eigen::ArrayXd support;
    Eigen::ArrayXd scouting;

    /// Over the allowed offers.
    double best_merit = 0;
    double best_cost_gain = 0;
    double best_model_gain = 0;
    double best_support = 1e-9;
    double cheapest = HUGE_VAL;
    double fewest_cores = HUGE_VAL;
};

}  // namespace scalescout::agent
