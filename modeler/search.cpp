#include "modeler/search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "modeler/numeric/least_squares.hpp"
#include "modeler/numeric/weights.hpp"

namespace scalescout::modeler {
namespace {

/// How far, in log mass, a structure may trail the best and still have its neighbours tried.
constexpr double expansion_margin = 3.5;
/// How far it may trail after one sweep and still be climbed. Richer structures start further from their peak.
constexpr double simple_margin = 12;
constexpr double richer_margin = 25;

/// Adds up the finalists that give the same formula.
void merge_equal(std::vector<Finalist>& finalists) {
    std::vector<std::uint64_t> keys;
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

Search::Search(const Observations& observations, const Likelihood& likelihood)
    : observations_(observations),
      likelihood_(likelihood),
      varied_count_(observations.varied_parameters().size()),
      sweeper_(observations, likelihood) {
    try_moves(opening_moves(observations), INFINITY);
    for (auto& peak : std::vector(peaks_)) {
        // With fewer points than terms, the openings fail, and the constant is the only way in.
        if (peak.hypothesis.slot_count == 0 && observations.size() <= varied_count_ + 1) {
            try_moves(simple_moves(peak.hypothesis, observations), INFINITY);
        }
    }
    expand(simple_moves, 2 + (2 * varied_count_), simple_margin);
    if (!peaks_.empty()) {
        try_moves(overhead_moves(best(), observations), simple_margin);
    }
    // With one parameter this costs a sweep or two, and a few points seldom show that the exponent is off the grid.
    if (!peaks_.empty() && varied_count_ == 1) {
        try_moves(off_grid_moves(observations), simple_margin);
    }
}

void Search::widen() {
    for (auto& peak : peaks_) {
        peak.expanded = false;
    }
    // With more parameters a peak has many more neighbours, and further peaks were not found to help.
    expand(richer_moves, varied_count_ > 2 ? 3 : 3 + varied_count_, richer_margin);
}

const Hypothesis& Search::best() const {
    return std::ranges::max_element(peaks_, {}, &Peak::log_density)->hypothesis;
}

double Search::log_mass() const {
    return log_sum(peaks_, &Peak::log_mass);
}

const FactorTable& Search::table_for(const Hypothesis& hypothesis, std::size_t index) {
    const auto& slot = hypothesis.slots[index];
    const bool overhead =
        slot.family == Family::normal_form && std::ranges::any_of(hypothesis.used_slots(), [&](const Slot& other) {
            return &other != &slot && other.axis == slot.axis && other.falls();
        });
    for (const auto& cached : tables_) {
        if (cached.family == slot.family && cached.axis == slot.axis && cached.overhead == overhead) {
            return *cached.table;
        }
    }
    const auto& axis = observations_.axes[slot.axis];
    auto table = std::make_unique<FactorTable>(overhead ? overhead_table(axis, slot.axis)
                                                        : factor_table(slot.family, axis, slot.axis));
    return *tables_.emplace_back(CachedTable{slot.family, slot.axis, overhead, std::move(table)}).table;
}

void Search::weigh(const Hypothesis& hypothesis, std::size_t slot, const FactorTable& table) {
    auto& result = conditional_;
    result.table = &table;
    sweeper_.sweep(hypothesis, slot, table, result.evidence);
    result.total_odds = posterior_odds(result.evidence, table.log_priors, result.odds);
    result.best =
        static_cast<std::size_t>(std::find(result.odds.begin(), result.odds.end() - 1, 1.0) - result.odds.begin());
}

bool Search::condition(const Hypothesis& hypothesis, std::size_t slot) {
    const auto& factor = hypothesis.slots[slot];
    weigh(hypothesis, slot, table_for(hypothesis, slot));
    if (factor.family != Family::normal_form && conditional_.total_odds > 0 && conditional_.total_odds < 1.5) {
        zoomed_ = zoomed_table(conditional_.table->factors[conditional_.best], observations_.axes[factor.axis]);
        weigh(hypothesis, slot, zoomed_);
    }
    return conditional_.total_odds > 0;
}

// The mass of a structure is its peak times the spread of each slot, as if the slots were independent.
Search::Peak Search::climb(const Move& move, double least_mass) {
    Peak peak{.hypothesis = move.hypothesis, .key = move.hypothesis.structure_key()};
    auto& hypothesis = peak.hypothesis;
    const auto searched = static_cast<std::size_t>(std::ranges::count_if(hypothesis.used_slots(), &Slot::searched));
    if (searched == 0 && hypothesis.term_count <= likelihood_.points) {
        if (const auto solution = solve(term_values(hypothesis, observations_), observations_)) {
            peak.log_evidence = log_evidence(hypothesis, *solution, likelihood_, observations_.positive);
        }
    }
    std::array<double, most_slots> priors{};
    std::array<double, most_slots> spreads{};
    std::size_t unchanged = 0;
    std::size_t sweeps = 0;
    for (auto slot = move.changed; unchanged < searched && sweeps < 8 * searched;
         slot = (slot + 1) % hypothesis.slot_count) {
        if (!hypothesis.slots[slot].searched()) {
            continue;
        }
        if (!condition(hypothesis, slot)) {
            return {};
        }
        const auto& factor = conditional_.table->factors[conditional_.best];
        unchanged = factor == hypothesis.slots[slot] ? unchanged + 1 : 1;
        hypothesis.slots[slot] = factor;
        peak.log_evidence = conditional_.evidence[conditional_.best];
        priors[slot] = conditional_.table->log_priors[conditional_.best];
        spreads[slot] = conditional_.total_odds;
        if (++sweeps == std::min<std::size_t>(searched, 2) &&
            peak.log_evidence - (3.0 * static_cast<double>(searched)) < least_mass) {
            return {};
        }
    }
    peak.log_density = peak.log_evidence + log_structure_prior(hypothesis, varied_count_);
    double spread = 1;
    for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
        peak.log_density += priors[slot];
        spread *= std::max(spreads[slot], 1.0);
        peak.unsettled |= spreads[slot] > 1.002 ? only(slot) : SlotSet{0};
    }
    peak.log_mass = peak.log_density + std::log(spread);
    return peak;
}

void Search::try_moves(const std::vector<Move>& moves, double margin) {
    for (const auto& move : moves) {
        // Where the data is sparse, a structure has several peaks, and another start may find a higher one.
        const auto key = move.hypothesis.structure_key();
        if (std::ranges::count(tried_, key) >= (move.hypothesis.slot_count > 1 ? 2 : 1)) {
            continue;
        }
        tried_.push_back(key);
        const auto peak = climb(move, greatest_mass_ - margin);
        if (!std::isfinite(peak.log_mass)) {
            continue;
        }
        greatest_mass_ = std::max(greatest_mass_, peak.log_mass);
        const auto known = std::ranges::find(peaks_, key, &Peak::key);
        if (known == peaks_.end()) {
            peaks_.push_back(peak);
        } else if (peak.log_density > known->log_density + 1e-6) {
            *known = peak;
        }
    }
}

void Search::expand(MoveMaker make_moves, std::size_t most_peaks, double margin) {
    for (std::size_t count = 0; count < most_peaks && !peaks_.empty(); ++count) {
        const auto next = std::ranges::max_element(
            peaks_, {}, [](const Peak& peak) { return peak.expanded ? -INFINITY : peak.log_mass; });
        if (next->expanded || (count > 1 && next->log_mass < greatest_mass_ - expansion_margin)) {
            return;
        }
        next->expanded = true;
        try_moves(make_moves(next->hypothesis, observations_), margin);
    }
}

void Search::enumerate(const Peak& peak, std::vector<Finalist>& found) {
    const auto slot = static_cast<std::size_t>(std::countr_zero(peak.unsettled));
    if (peak.unsettled == 0 || !condition(peak.hypothesis, slot)) {
        found.push_back({peak.hypothesis, peak.log_mass, peak.log_evidence});
        return;
    }
    for (std::size_t lane = 0; lane < table_width; ++lane) {
        if (conditional_.odds[lane] > 0) {
            const double share = conditional_.odds[lane] / conditional_.total_odds;
            found.push_back({peak.hypothesis, peak.log_mass + std::log(share), conditional_.evidence[lane]});
            found.back().hypothesis.slots[slot] = conditional_.table->factors[lane];
        }
    }
}

// Gibbs sampling from the peak.
void Search::sample(const Peak& peak, std::size_t count, Random random, std::vector<Finalist>& found) {
    Finalist state{peak.hypothesis, peak.log_mass - std::log(count), peak.log_evidence};
    for (std::size_t draw = 0; draw < count; ++draw) {
        for (std::size_t slot = 0; slot < state.hypothesis.slot_count; ++slot) {
            if (holds(peak.unsettled, slot) && condition(state.hypothesis, slot)) {
                double left = random.uniform() * conditional_.total_odds;
                std::size_t lane = 0;
                while (lane < table_width && (left -= conditional_.odds[lane]) >= 0) {
                    ++lane;
                }
                lane = lane < table_width ? lane : conditional_.best;
                state.hypothesis.slots[slot] = conditional_.table->factors[lane];
                state.log_evidence = conditional_.evidence[lane];
            }
        }
        found.push_back(state);
    }
}

std::vector<Finalist> Search::finalists(std::size_t count) {
    if (peaks_.empty()) {
        return {};
    }
    const double total = log_mass();
    std::vector<double> shares;
    shares.reserve(peaks_.size());
    for (const auto& peak : peaks_) {
        shares.push_back(std::exp(peak.log_mass - total));
    }
    thin(shares, count / 2);
    std::vector<Finalist> found;
    for (std::size_t index = 0; index < peaks_.size(); ++index) {
        if (shares[index] < 1e-3) {
            continue;
        }
        auto peak = peaks_[index];
        peak.log_mass = total + std::log(shares[index]);
        if (std::popcount(peak.unsettled) <= 1) {
            enumerate(peak, found);
        } else {
            sample(peak, static_cast<std::size_t>(std::ceil(shares[index] * static_cast<double>(count))), Random(index),
                   found);
        }
    }
    shares.clear();
    for (const auto& finalist : found) {
        shares.push_back(std::exp(finalist.log_mass - total));
    }
    thin(shares, count + (count / 4));

    const auto& top = *std::ranges::max_element(peaks_, {}, &Peak::log_density);
    const auto top_key = top.hypothesis.key();
    std::vector<Finalist> kept{{top.hypothesis, top.log_density, top.log_evidence}};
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
