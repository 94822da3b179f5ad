#include "agent/strategies/baselines/opening.hpp"

#include <algorithm>
#include <cmath>

#include "agent/state/candidates.hpp"

namespace scalescout::agent {

std::vector<PlannedRun> opening_runs(const Study& study, const Ledger& ledger, int rounds_left) {
    struct Place {
        std::size_t candidate;
        Steps steps;
        bool taken;
    };
    const Reliability reliability(study, ledger);
    std::vector<Place> places;
    for (std::size_t candidate = 0; candidate < study.candidates.size(); ++candidate) {
        const auto& tally = ledger.tallies[candidate];
        auto steps = steps_of(study, study.candidates[candidate].point);
        if (reliability.is_worth_trying(candidate, steps)) {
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
    const auto take_nearest = [&](const Steps& wanted, std::size_t axis, const std::string& reason) {
        const auto nearest = nearest_to(wanted, axis);
        if (!nearest->taken) {
            nearest->taken = true;
            runs.push_back({.candidate = nearest->candidate, .reason = reason});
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
    if (study.max_runs) {
        runs.resize(std::min<std::size_t>(runs.size(), std::max(*study.max_runs - ledger.runs, 0)));
    }
    return runs;
}

}  // namespace scalescout::agent
