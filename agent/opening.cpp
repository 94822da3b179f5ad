#include "agent/opening.hpp"

#include <algorithm>
#include <cmath>

#include "agent/grid.hpp"

namespace scalescout::agent {
namespace {

/// Of the budget, at the guessed costs. A last round has nothing to save for, and lists its dearest runs last.
constexpr double guessed_share = 0.05;
constexpr double guessed_share_of_last_round = 0.7;

/// Whether a run that timed out was no larger than this one in any parameter. More cores, or the user's guess, may yet
/// make a larger point the quicker one.
bool lies_beyond_a_timeout(const Study& study, const std::vector<std::size_t>& timed_out, const Candidate& candidate) {
    return std::ranges::any_of(timed_out, [&](std::size_t index) {
        const auto& slow = study.candidates[index];
        const bool quicker = study.expected_seconds
                                 ? study.expected_seconds(candidate.point) < study.expected_seconds(slow.point)
                                 : candidate.cores > slow.cores;
        return !quicker && std::ranges::equal(candidate.point, slow.point, std::greater_equal{});
    });
}

std::optional<double> guessed_cost(const Study& study, std::size_t index) {
    const auto& [point, cores] = study.candidates[index];
    return study.expected_seconds ? std::optional{cores * (study.expected_seconds(point) + study.startup_seconds)}
                                  : std::nullopt;
}

}  // namespace

std::string why_no_opening(const Ledger& ledger) {
    const auto any = [&](Status status) {
        return std::ranges::count(ledger.executions, status, &Execution::status) > 0;
    };
    return any(Status::pending) ? "the pending runs must finish first"
           : any(Status::timeout)
               ? "the smallest runs timed out, and larger ones would too. Give them more time, or add smaller values"
               : "the runs so far give no model, and no small run is left to try";
}

std::vector<PlannedRun> opening_runs(const Study& study, const Ledger& ledger, int rounds_left) {
    struct Place {
        std::size_t candidate;
        Steps steps;
        bool taken;
    };
    const Reliability reliability(study, ledger);
    std::vector<std::size_t> timed_out;
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::timeout && execution.candidate) {
            timed_out.push_back(*execution.candidate);
        }
    }
    std::vector<Place> places;
    for (std::size_t candidate = 0; candidate < study.candidates.size(); ++candidate) {
        const auto& tally = ledger.tallies[candidate];
        auto steps = steps_of(study, study.candidates[candidate].point);
        if (tally.failed + tally.timeouts == 0 && reliability.chance(steps) >= Reliability::least_chance &&
            !lies_beyond_a_timeout(study, timed_out, study.candidates[candidate])) {
            places.push_back({candidate, std::move(steps), tally.repetitions() > 0});
        }
    }

    std::vector<PlannedRun> runs;
    // Constraints and failures may rule out the wanted point, so the nearest that remains stands in for it.
    const auto nearest_to = [&](const Steps& wanted, std::size_t axis) {
        return std::ranges::min_element(places, {}, [&](const Place& place) {
            int distance = 0;
            for (std::size_t other = 0; other < wanted.size(); ++other) {
                distance += std::abs(place.steps[other] - wanted[other]) * (other == axis ? 100 : 1);
            }
            return std::pair(distance, study.candidates[place.candidate].cores);
        });
    };
    double guessed = ledger.spent;
    const auto take_nearest = [&](const Steps& wanted, std::size_t axis, const std::string& reason) {
        const auto nearest = nearest_to(wanted, axis);
        if (!nearest->taken) {
            nearest->taken = true;
            runs.push_back({.candidate = nearest->candidate,
                            .expected_cost = guessed_cost(study, nearest->candidate),
                            .reason = reason});
            guessed += runs.back().expected_cost.value_or(0);
        }
        return nearest->steps;
    };
    if (places.empty()) {
        return runs;
    }
    const auto axes = study.parameters.size();
    const auto corner = take_nearest(Steps(axes, 0), axes, "the smallest point: shows what a run costs");
    const int depth = rounds_left >= 6 ? 1 : rounds_left >= 2 ? 2 : 4;
    for (int step = 1; step <= depth; ++step) {
        for (std::size_t axis = 0; axis < axes; ++axis) {
            auto wanted = corner;
            wanted[axis] += step;
            take_nearest(wanted, axis, "a small step in " + study.parameters[axis]);
        }
    }
    if (depth > 2) {
        auto wanted = corner;
        std::ranges::for_each(wanted, [](int& step) { ++step; });
        take_nearest(wanted, axes, "a small step in every parameter at once");
    }
    if (study.expected_seconds && study.budget) {
        const double limit = *study.budget * (rounds_left > 1 ? guessed_share : guessed_share_of_last_round);
        const auto steps = std::ssize(std::ranges::max(study.values, {}, &std::vector<double>::size));
        double dearest = 0;
        for (int step = 1; step < steps; ++step) {
            auto wanted = corner;
            std::ranges::for_each(wanted, [&](int& own) { own += step; });
            // Rungs that differ little in cost would use up the share before it has reached far.
            const double cost = *guessed_cost(study, nearest_to(wanted, axes)->candidate);
            if (cost >= 2 * dearest && guessed + cost <= limit) {
                take_nearest(wanted, axes, "a larger step, which is cheap by the expected time");
                dearest = cost;
            }
        }
    }
    if (study.max_runs) {
        runs.resize(std::min<std::size_t>(runs.size(), std::max(*study.max_runs - ledger.runs, 0)));
    }
    return runs;
}

}  // namespace scalescout::agent
