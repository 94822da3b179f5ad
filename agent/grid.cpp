#include "agent/grid.hpp"

#include <algorithm>
#include <cmath>

#include "modeler/numeric/random.hpp"

namespace scalescout::agent {
namespace {

constexpr std::size_t most_considered = 256;

int failures(const Tally& tally) {
    return tally.failed + tally.timeouts;
}

}  // namespace

Steps steps_of(const Study& study, const Point& point) {
    Steps steps(point.size());
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
        const auto& values = study.values[axis];
        steps[axis] =
            static_cast<int>(std::lower_bound(values.begin(), values.end() - 1, point[axis]) - values.begin());
    }
    return steps;
}

double log_ratio(const Study& study, std::size_t axis, double value, double other) {
    const auto& values = study.values[axis];
    const double shift = values.front() > 0 ? 0 : values.size() > 1 ? values[1] : 1;
    const double floor = 1e-9 * (values.front() + shift);
    return std::log(std::max(value + shift, floor) / std::max(other + shift, floor));
}

double height_of(const Study& study, std::size_t axis, double value) {
    const auto& values = study.values[axis];
    if (values.size() < 2) {
        return 0;
    }
    return log_ratio(study, axis, value, values.front()) / log_ratio(study, axis, values.back(), values.front());
}

bool is_open(const Study& study, const Tally& tally) {
    return tally.pending == 0 && failures(tally) < 2 + tally.ok &&
           (!study.max_repetitions || tally.ok + failures(tally) < *study.max_repetitions);
}

std::vector<std::size_t> open_candidates(const Study& study, const Ledger& ledger, std::uint64_t seed) {
    std::vector<std::size_t> open;
    for (std::size_t candidate = 0; candidate < study.candidates.size(); ++candidate) {
        if (is_open(study, ledger.tallies[candidate])) {
            open.push_back(candidate);
        }
    }
    if (open.size() <= most_considered) {
        return open;
    }
    auto random = Random(seed).substream(ledger.runs);
    std::vector<std::pair<double, std::size_t>> ranked;
    ranked.reserve(open.size());
    for (const auto candidate : open) {
        // The logarithm gives the rank a long tail, so that every kind of point turns up now and then.
        double rank = 0.4 * std::log(1 - random.uniform());
        if (ledger.tallies[candidate].ok == 0) {
            const auto& point = study.candidates[candidate].point;
            for (std::size_t axis = 0; axis < point.size(); ++axis) {
                const auto& values = study.values[axis];
                rank += point[axis] == values.front() ? 0 : point[axis] == values.back() ? 0.5 : 1;
            }
        }
        ranked.emplace_back(rank, candidate);
    }
    std::nth_element(ranked.begin(), ranked.begin() + most_considered, ranked.end());
    open.resize(most_considered);
    std::transform(ranked.begin(), ranked.begin() + most_considered, open.begin(),
                   [](const auto& entry) { return entry.second; });
    std::ranges::sort(open);
    return open;
}

Reliability::Reliability(const Study& study, const Ledger& ledger) {
    if (std::ranges::none_of(ledger.tallies, failures)) {
        return;
    }
    for (std::size_t candidate = 0; candidate < study.candidates.size(); ++candidate) {
        if (const auto& tally = ledger.tallies[candidate]; tally.ok + failures(tally) > 0) {
            outcomes_.push_back({steps_of(study, study.candidates[candidate].point), tally});
        }
    }
}

double Reliability::chance(const Steps& steps) const {
    double good = 1;
    double bad = 0;
    for (const auto& [there, tally] : outcomes_) {
        int below = 0;
        int above = 0;
        for (std::size_t axis = 0; axis < steps.size(); ++axis) {
            below += std::max(there[axis] - steps[axis], 0);
            above += std::max(steps[axis] - there[axis], 0);
        }
        // Runs mostly fail by being too large, so a failure speaks for larger points and a success for smaller ones.
        good += tally.ok * std::pow(0.7, below) * std::pow(0.1, above);
        bad += 2.0 * failures(tally) / (1 + tally.ok) * std::pow(0.25, below) * std::pow(0.85, above);
    }
    return good / (good + bad);
}

}  // namespace scalescout::agent
