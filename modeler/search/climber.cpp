#include "modeler/search/climber.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "modeler/numeric/thinning.hpp"

namespace scalescout::modeler {
namespace {

/// About what a factor's prior costs, in log mass.
constexpr double factor_cost = 3;
/// Below these total odds one lane stands alone, so its neighbours are too coarse; above the other, a factor is in
/// doubt.
constexpr double sharp_odds = 1.5;
constexpr double unsettled_odds = 1.002;
/// A term matters at a point where it is this much of the whole.
constexpr double telling_share = 0.1;

}  // namespace

Climber::Climber(const Observations& observations, const Likelihood& likelihood)
    : observations_(observations), likelihood_(likelihood), sweeper_(observations, likelihood) {}

const FactorTable& Climber::table_for(const Hypothesis& hypothesis, std::size_t index) {
    const auto& slot = hypothesis.slots[index];
    const bool overhead =
        slot.family == normal_form && std::ranges::any_of(hypothesis.used_slots(), [&](const Slot& other) {
            return &other != &slot && other.axis == slot.axis && other.falls();
        });
    for (const auto& cached : tables_) {
        if (cached.family == slot.family && cached.axis == slot.axis && cached.overhead == overhead) {
            return *cached.table;
        }
    }
    auto table = factor_table(slot.family, observations_.axes[slot.axis], overhead);
    return *tables_.emplace_back(CachedTable{slot.family, slot.axis, overhead, std::move(table)}).table;
}

void Climber::weigh(const Hypothesis& hypothesis, std::size_t slot, const FactorTable& table) {
    auto& result = conditional_;
    result.table = &table;
    sweeper_.sweep(hypothesis, slot, table, result.evidence);
    result.total_odds = posterior_odds(result.evidence, table, result.odds);
    result.best = static_cast<std::size_t>(
        std::find(result.odds.begin(), result.odds.begin() + table.choices.size() - 1, 1.0) - result.odds.begin());
}

bool Climber::condition(const Hypothesis& hypothesis, std::size_t slot) {
    const auto& factor = hypothesis.slots[slot];
    const auto& table = table_for(hypothesis, slot);
    if (table.choices.empty()) {
        return false;
    }
    weigh(hypothesis, slot, table);
    for (int zoom = 0; zoom < 3 && conditional_.total_odds > 0 && conditional_.total_odds < sharp_odds; ++zoom) {
        if (const auto choice = conditional_.table->choices[conditional_.best]; choice.width > 0) {
            zoom_in(zoomed_, factor.family, choice, observations_.axes[factor.axis]);
            weigh(hypothesis, slot, zoomed_);
        }
    }
    return conditional_.total_odds > 0;
}

// The mass of a structure is its peak times the spread of each slot, as if the slots were independent.
Peak Climber::climb(const Move& move, double least_mass) {
    Peak peak{.hypothesis = move.hypothesis};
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
    for (auto slot = move.changed; unchanged < searched && peak.sweeps < 8 * searched;
         slot = (slot + 1) % hypothesis.slot_count) {
        if (!hypothesis.slots[slot].searched()) {
            continue;
        }
        if (!condition(hypothesis, slot)) {
            return {};
        }
        const auto shape = conditional_.table->choices[conditional_.best].shape;
        unchanged = shape == hypothesis.slots[slot].shape() ? unchanged + 1 : 1;
        hypothesis.slots[slot].set(shape);
        peak.log_evidence = conditional_.evidence[conditional_.best];
        priors[slot] = conditional_.table->log_priors[conditional_.best];
        spreads[slot] = conditional_.total_odds;
        if (++peak.sweeps == std::min<std::size_t>(searched, 2) &&
            peak.log_evidence - (factor_cost * static_cast<double>(searched)) < least_mass) {
            return {.sweeps = peak.sweeps};
        }
    }
    if (!witnessed(hypothesis)) {
        return {.sweeps = peak.sweeps};
    }
    peak.log_density = peak.log_evidence + log_structure_prior(hypothesis, observations_.varied.size());
    double spread = 1;
    for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
        peak.log_density += priors[slot];
        spread *= std::max(spreads[slot], 1.0);
        peak.unsettled |= spreads[slot] > unsettled_odds ? only(slot) : SlotSet{0};
    }
    peak.log_mass = peak.log_density + std::log(spread);
    return peak;
}

bool Climber::witnessed(const Hypothesis& hypothesis) const {
    for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
        const auto needed = families()[hypothesis.slots[slot].family].witnesses;
        if (needed == 0) {
            continue;
        }
        const auto terms = term_values(hypothesis, observations_);
        const auto solution = solve(terms, observations_);
        const auto& axis = observations_.axes[hypothesis.slots[slot].axis];
        std::vector<bool> shown(axis.values.size());
        for (std::size_t point = 0; solution && point < observations_.size(); ++point) {
            double part = 0;
            for (std::size_t term = 0; term < hypothesis.term_count; ++term) {
                part += holds(hypothesis.terms[term], slot) ? solution->coefficients[term] * terms(point, term) : 0;
            }
            if (part > telling_share * std::abs(observations_.means[point])) {
                shown[axis.places[point]] = true;
            }
        }
        if (std::cmp_less(std::ranges::count(shown, true), needed)) {
            return false;
        }
    }
    return true;
}

void Climber::enumerate(const Peak& peak, std::size_t count, std::vector<Finalist>& found) {
    const auto slot = static_cast<std::size_t>(std::countr_zero(peak.unsettled));
    if (peak.unsettled == 0 || !condition(peak.hypothesis, slot)) {
        found.push_back({peak.hypothesis, peak.log_mass, peak.log_evidence});
        return;
    }
    thin(std::span(conditional_.odds).first(conditional_.table->choices.size()), count);
    for (std::size_t lane = 0; lane < conditional_.table->choices.size(); ++lane) {
        if (conditional_.odds[lane] > 0) {
            const double share = conditional_.odds[lane] / conditional_.total_odds;
            found.push_back({peak.hypothesis, peak.log_mass + std::log(share), conditional_.evidence[lane]});
            found.back().hypothesis.slots[slot].set(conditional_.table->choices[lane].shape);
        }
    }
}

// Gibbs sampling from the peak.
void Climber::sample(const Peak& peak, std::size_t count, Random random, std::vector<Finalist>& found) {
    Finalist state{peak.hypothesis, peak.log_mass - std::log(count), peak.log_evidence};
    for (std::size_t draw = 0; draw < count; ++draw) {
        for (std::size_t slot = 0; slot < state.hypothesis.slot_count; ++slot) {
            if (holds(peak.unsettled, slot) && condition(state.hypothesis, slot)) {
                double left = random.uniform() * conditional_.total_odds;
                std::size_t lane = 0;
                while (lane < conditional_.table->choices.size() && (left -= conditional_.odds[lane]) >= 0) {
                    ++lane;
                }
                lane = lane < conditional_.table->choices.size() ? lane : conditional_.best;
                state.hypothesis.slots[slot].set(conditional_.table->choices[lane].shape);
                state.log_evidence = conditional_.evidence[lane];
            }
        }
        found.push_back(state);
    }
}

void Climber::draw(const Peak& peak, std::size_t count, Random random, std::vector<Finalist>& found) {
    if (std::popcount(peak.unsettled) <= 1) {
        enumerate(peak, 2 * count, found);
    } else {
        sample(peak, count, random, found);
    }
}

}  // namespace scalescout::modeler
