#include "modeler/search/search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/parallel.hpp"
#include "modeler/numeric/thinning.hpp"

namespace scalescout::modeler {
namespace {

/// How far, in log mass, a structure may trail the best and still have its neighbours tried.
constexpr double expansion_margin = 3.5;
/// How far it may trail after one sweep and still be climbed. Richer structures start further from their peak.
constexpr double simple_margin = 12;
constexpr double richer_margin = 25;
/// The moves of a costly search are climbed this many at a time, whatever the number of threads.
constexpr std::size_t shared_moves = 8;
/// In points times squared parameters. Below it, a climb takes less time than waking a thread.
constexpr std::size_t least_shared_work = 1500;
/// No further peak is expanded after this many sweeps. Only searches in more than six parameters come near it.
constexpr std::size_t most_sweeps = 8000;

/// Adds up the finalists that give the same formula.
void merge_equal(std::vector<Finalist>& finalists) {
    std::vector<std::uint64_t> keys;
    keys.reserve(finalists.size());
    std::size_t kept = 0;
    for (const auto& finalist : finalists) {
        const auto key = finalist.hypothesis.key();
        if (const auto known = std::ranges::find(keys, key); known != keys.end()) {
            auto& mass = finalists[known - keys.begin()].log_mass;
            mass = log_sum(std::array{mass, finalist.log_mass}, std::identity{});
        } else {
            keys.push_back(key);
            finalists[kept++] = finalist;
        }
    }
    finalists.resize(kept);
}

}  // namespace

Search::Search(const Observations& observations, const Likelihood& likelihood) : observations_(observations) {
    const auto varied = observations.varied.size();
    const auto count = observations.size() * varied * varied >= least_shared_work ? shared_moves : 1;
    while (climbers_.size() < count) {
        climbers_.emplace_back(observations, likelihood);
    }
    try_moves(opening_moves(observations), INFINITY);
    for (auto& peak : std::vector(peaks_)) {
        // With fewer points than terms, the openings fail, and the constant is the only way in.
        if (peak.hypothesis.slot_count == 0 && observations.size() <= varied + 1) {
            try_moves(simple_moves(peak.hypothesis, observations), INFINITY);
        }
    }
    expand(simple_moves, 2 + (2 * varied), simple_margin);
    if (!peaks_.empty()) {
        try_moves(overhead_moves(best().hypothesis, observations), simple_margin);
    }
    // With one parameter this costs a sweep or two, and a few points seldom show that the exponent is off the grid.
    if (!peaks_.empty() && varied == 1) {
        try_moves(lone_factor_moves(observations, false), simple_margin);
    }
}

void Search::try_steep_factors() {
    try_moves(lone_factor_moves(observations_, true), richer_margin);
}

void Search::widen() {
    if (!std::exchange(widened_, true)) {
        for (auto& peak : peaks_) {
            peak.expanded = false;
        }
        sweeps_ = 0;
    }
    expand(richer_moves, 1, richer_margin);
}

bool Search::prune() {
    if (peaks_.empty() || best().hypothesis.term_count <= 2) {
        return false;
    }
    tried_.clear();
    try_moves(pruning_moves(best().hypothesis), simple_margin);
    return true;
}

const Peak& Search::best() const {
    return *std::ranges::max_element(peaks_, {}, &Peak::log_density);
}

void Search::keep(const Peak& peak) {
    sweeps_ += peak.sweeps;
    if (!std::isfinite(peak.log_mass)) {
        return;
    }
    greatest_mass_ = std::max(greatest_mass_, peak.log_mass);
    const Visited visited{peak, peak.hypothesis.structure_key()};
    const auto known = std::ranges::find(peaks_, visited.key, &Visited::key);
    if (known == peaks_.end()) {
        peaks_.push_back(visited);
    } else if (peak.log_density > known->log_density + 1e-6) {
        *known = visited;
    }
}

void Search::try_moves(std::vector<Move> moves, double margin) {
    // Where the data is sparse, a structure has several peaks, and another start may find a higher one.
    std::erase_if(moves, [&](const Move& move) {
        const auto key = tried_.emplace_back(move.hypothesis.structure_key());
        return std::ranges::count(tried_, key) > (move.hypothesis.slot_count > 1 ? 2 : 1);
    });
    std::vector<Peak> peaks(climbers_.size());
    for (std::size_t first = 0; first < moves.size(); first += peaks.size()) {
        peaks.resize(std::min(peaks.size(), moves.size() - first));
        analysis::for_each_index(peaks.size(), [&](std::size_t index) {
            peaks[index] = climbers_[index].climb(moves[first + index], greatest_mass_ - margin);
        });
        std::ranges::for_each(peaks, [&](const Peak& peak) { keep(peak); });
    }
    analysis::LoopWatcher::poll();
}

void Search::expand(MoveMaker make_moves, std::size_t most_peaks, double margin) {
    for (std::size_t count = 0; count < most_peaks && !peaks_.empty() && sweeps_ < most_sweeps; ++count) {
        const auto next = std::ranges::max_element(
            peaks_, {}, [](const Visited& peak) { return peak.expanded ? -INFINITY : peak.log_mass; });
        if (next->expanded || (count > 1 && next->log_mass < greatest_mass_ - expansion_margin)) {
            return;
        }
        next->expanded = true;
        try_moves(make_moves(next->hypothesis, observations_), margin);
    }
}

std::vector<Finalist> Search::finalists(std::size_t count) {
    if (peaks_.empty()) {
        return {};
    }
    const auto& top = best();
    std::vector<Finalist> kept{{top.hypothesis, top.log_density, top.log_evidence}};
    if (count == 1) {
        return kept;
    }
    const double total = log_sum(peaks_, &Peak::log_mass);
    std::vector<double> shares;
    shares.reserve(peaks_.size());
    for (const auto& peak : peaks_) {
        shares.push_back(std::exp(peak.log_mass - total));
    }
    thin(shares, count / 2);
    std::vector<Finalist> found;
    found.reserve(4 * count);
    for (std::size_t index = 0; index < peaks_.size(); ++index) {
        if (shares[index] < 1e-3) {
            continue;
        }
        auto peak = peaks_[index];
        peak.log_mass = total + std::log(shares[index]);
        const auto draws = static_cast<std::size_t>(std::ceil(shares[index] * static_cast<double>(count)));
        climbers_.front().draw(peak, draws, Random(index), found);
    }
    shares.clear();
    for (const auto& finalist : found) {
        shares.push_back(std::exp(finalist.log_mass - total));
    }
    thin(shares, count + (count / 4));

    kept.reserve(2 * count);
    const auto top_key = top.hypothesis.key();
    for (std::size_t index = 0; index < found.size(); ++index) {
        if (shares[index] > 1e-4 && found[index].hypothesis.key() != top_key) {
            kept.push_back(found[index]);
            kept.back().log_mass = total + std::log(shares[index]);
        }
    }
    merge_equal(kept);
    return kept;
}

}  // namespace scalescout::modeler
