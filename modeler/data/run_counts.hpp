#pragma once

#include <scalescout/model.hpp>

#include <cstddef>
#include <map>
#include <span>
#include <vector>

// A model describes the runs that went as usual. Whoever acts on it also has to know how often runs did not.

namespace scalescout::modeler {

/// How the runs at one point, or at several, ended.
struct RunCounts {
    /// Those that gave a value, disturbed or not.
    std::size_t finished = 0;
    std::size_t failed = 0;
    std::size_t timeouts = 0;
    /// For each finished run that the fitter set aside as too costly: its cost over the usual one.
    std::vector<double> disturbed;
    /// The same, as a lower bound, for each timeout at a point where other runs finished.
    std::vector<double> cut_off;

    [[nodiscard]] std::size_t lost() const { return failed + timeouts; }
    [[nodiscard]] std::size_t all() const { return finished + lost(); }
    /// The mean cost of the finished runs over the usual one.
    [[nodiscard]] double mean_slowdown() const;
    /// The factor on the usual cost that at most the share `risk` of the finished runs exceeded by a disturbance.
    [[nodiscard]] double slowdown_at(double risk) const;

    RunCounts& operator+=(const RunCounts& other);
};

using CountsByPoint = std::map<Point, RunCounts>;

/// For the sum of the series `parts`, which must have a metric and categories in common. `models` are those of all
/// series. Runs that were interrupted from outside say nothing about the program, and are left out.
[[nodiscard]] CountsByPoint count_runs(const Measurements& measurements, std::span<const std::size_t> parts,
                                       std::span<const Model> models);

[[nodiscard]] RunCounts pooled(const CountsByPoint& counts);

/// The chance of `count` or more events in `trials`, if each has the probability `rate`: the binomial tail.
[[nodiscard]] double chance_of_at_least(std::size_t count, std::size_t trials, double rate);

/// The chance that the new trials get `new_count` or more of all events, if both rates are the same: Fisher's exact
/// test, one-sided.
[[nodiscard]] double chance_of_rise(std::size_t old_count, std::size_t old_trials, std::size_t new_count,
                                    std::size_t new_trials);

}  // namespace scalescout::modeler
