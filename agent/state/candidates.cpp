#include "agent/state/candidates.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace scalescout::agent {
namespace {

constexpr std::size_t most_considered = 256;

int failures(const Tally& tally) {
    return tally.failed + tally.timeouts;
}

bool is_open(const Study& study, const Tally& tally) {
    return tally.pending == 0 && failures(tally) < 2 + tally.ok &&
           (!study.max_repetitions || tally.ok + failures(tally) < *study.max_repetitions);
}

/// 0 on the ladder, and up to 1 for each parameter that is neither at its smallest value nor nearest the target.
double obscurity(const Grid& grid, const Steps& steps) {
    if (grid.rung(steps) < static_cast<double>(grid.ladder().size())) {
        return -HUGE_VAL;
    }
    double sum = 0;
    for (std::size_t axis = 0; axis < steps.size(); ++axis) {
        sum += steps[axis] == 0 ? 0 : steps[axis] == grid.axes()[axis].nearest ? 0.5 : 1;
    }
    return sum;
}

}  // namespace

Reliability::Reliability(const Study& study, const Ledger& ledger, bool stops_runs) : study_(study) {
    if (std::ranges::none_of(ledger.tallies, failures)) {
        return;
    }
    for (std::size_t candidate = 0; candidate < study.candidates.size(); ++candidate) {
        auto tally = ledger.tallies[candidate];
        tally.timeouts = stops_runs ? 0 : tally.timeouts;
        if (tally.ok + failures(tally) > 0) {
            outcomes_.push_back({candidate, steps_of(study, study.candidates[candidate].point), tally});
        }
    }
    for (auto& own : outcomes_) {
        own.is_passed = failures(own.tally) > 0 && std::ranges::any_of(outcomes_, [&](const Outcomes& other) {
                            return other.tally.ok > 0 && &other != &own &&
                                   std::ranges::equal(other.steps, own.steps, std::greater_equal{});
                        });
    }
}

double Reliability::chance(std::size_t candidate, const Steps& steps) const {
    double good = 1;
    double bad = 0;
    for (const auto& [tried, there, tally, is_passed] : outcomes_) {
        int below = 0;
        int above = 0;
        for (std::size_t axis = 0; axis < steps.size(); ++axis) {
            below += std::max(there[axis] - steps[axis], 0);
            above += std::max(steps[axis] - there[axis], 0);
        }
        // Runs mostly fail by being too large, so a failure speaks for larger points and a success for smaller ones.
        // But more cores may well cure a timeout.
        const bool is_cured = tally.failed == 0 && study_.candidates[candidate].cores > study_.candidates[tried].cores;
        good += tally.ok * std::pow(0.7, below) * std::pow(0.1, above);
        bad += 2.0 * failures(tally) / (1 + tally.ok) * std::pow(0.25, below) *
               std::pow(is_passed  ? 0.1
                        : is_cured ? 0.6
                                   : 0.85,
                        above);
    }
    return good / (good + bad);
}

bool Reliability::is_worth_trying(std::size_t candidate, const Steps& steps) const {
    const auto rules_out = [&](const Outcomes& failed) {
        // More cores, or the user's guess, may yet make a larger point the quicker one.
        const auto& [point, cores] = study_.candidates[candidate];
        const auto& slow = study_.candidates[failed.candidate];
        const bool quicker = study_.expected_seconds
                                 ? study_.expected_seconds(point) < study_.expected_seconds(slow.point)
                                 : cores > slow.cores;
        return failed.candidate == candidate ||
               (failed.tally.timeouts > 0 && !quicker && std::ranges::equal(point, slow.point, std::greater_equal{}));
    };
    const bool has_value = std::ranges::any_of(outcomes_, [](const Outcomes& some) { return some.tally.ok > 0; });
    return chance(candidate, steps) >= least_chance_of_value &&
           (has_value || std::ranges::none_of(outcomes_, rules_out));
}

std::vector<std::size_t> open_candidates(const Study& study, const Grid& grid, const Ledger& ledger,
                                         const Reliability& reliability, std::uint64_t seed) {
    auto random = Random(seed).substream(ledger.runs);
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t candidate = 0; candidate < study.candidates.size(); ++candidate) {
        const auto& tally = ledger.tallies[candidate];
        const auto steps = steps_of(study, study.candidates[candidate].point);
        if (is_open(study, tally) && reliability.is_worth_trying(candidate, steps)) {
            // The logarithm gives the rank a long tail, so that every kind of point turns up now and then.
            const double luck = 0.4 * std::log(1 - random.uniform());
            const bool sampled = study.candidates.size() > most_considered && tally.ok == 0;
            ranked.emplace_back(luck + (sampled ? obscurity(grid, steps) : 0), candidate);
        }
    }
    std::vector<std::size_t> open(std::min(ranked.size(), most_considered));
    std::ranges::nth_element(ranked, ranked.begin() + std::ssize(open));
    std::transform(ranked.begin(), ranked.begin() + std::ssize(open), open.begin(),
                   [](const auto& entry) { return entry.second; });
    std::ranges::sort(open);
    return open;
}

std::string why_no_opening(const Ledger& ledger) {
    const auto any = [&](Status status) {
        return std::ranges::count(ledger.executions, status, &Execution::status) > 0;
    };
    return any(Status::pending) ? "the pending runs must finish first"
           : any(Status::timeout)
               ? "the smallest runs timed out, and larger ones would too. Give them more time, or add smaller values"
               : "the runs so far give no model, and no small run is left to try";
}

}  // namespace scalescout::agent
