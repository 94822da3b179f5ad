#include "modeler/search/structures.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "modeler/search/priors.hpp"

namespace scalescout::modeler {
namespace {

/// A further factor, or one of another family, takes this many values of its parameter to be told from the first.
constexpr std::size_t least_values = 4;

Slot linear(std::size_t axis, Role role = Role::searched) {
    return {.number = 1, .role = role, .axis = static_cast<std::uint16_t>(axis)};
}

void offer(std::vector<Move>& moves, Hypothesis hypothesis, std::size_t changed = 0) {
    changed = hypothesis.compact(changed);
    if (hypothesis.term_count > 0) {
        moves.push_back({hypothesis, changed});
    }
}

bool has_room(const Hypothesis& hypothesis, std::size_t slots = 1) {
    return hypothesis.slot_count + slots <= most_slots && hypothesis.term_count < most_terms;
}

void offer_new_term(std::vector<Move>& moves, Hypothesis hypothesis, Slot slot, SlotSet partners = 0) {
    if (has_room(hypothesis)) {
        const auto added = hypothesis.add_slot(slot);
        hypothesis.add_term(only(added) | partners);
        offer(moves, hypothesis, added);
    }
}

SlotSet user_slots(const Hypothesis& hypothesis) {
    SlotSet found = 0;
    for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
        found |= hypothesis.slots[slot].role == Role::user ? only(slot) : SlotSet{0};
    }
    return found;
}

/// Offers `slot` as one more factor of each term that lacks its parameter.
void offer_in_each_term(std::vector<Move>& moves, const Hypothesis& from, std::size_t slot) {
    const SlotSet taken = from.slots_on(from.slots[slot].axis) | user_slots(from);
    for (std::size_t term = 0; term < from.term_count; ++term) {
        if (from.terms[term] != 0 && (from.terms[term] & taken) == 0) {
            auto next = from;
            next.terms[term] |= only(slot);
            offer(moves, next, slot);
        }
    }
}

void offer_other_constant(std::vector<Move>& moves, Hypothesis hypothesis) {
    const auto terms = hypothesis.used_terms();
    if (const auto constant = std::ranges::find(terms, 0); constant != terms.end()) {
        hypothesis.remove_term(constant - terms.begin());
        offer(moves, hypothesis);
    } else if (has_room(hypothesis, 0)) {
        hypothesis.add_term(0);
        offer(moves, hypothesis);
    }
}

void offer_without_each_term(std::vector<Move>& moves, const Hypothesis& from) {
    for (std::size_t term = 0; term < from.term_count; ++term) {
        if (from.terms[term] != 0) {
            auto next = from;
            next.remove_term(term);
            offer(moves, next);
        }
    }
}

Hypothesis without(Hypothesis hypothesis, SlotSet slots) {
    for (std::size_t term = hypothesis.term_count; term-- > 0;) {
        const bool constant = hypothesis.terms[term] == 0;
        hypothesis.terms[term] &= ~slots;
        if (!constant && hypothesis.terms[term] == 0) {
            hypothesis.remove_term(term);
        }
    }
    hypothesis.compact();
    return hypothesis;
}

bool has_other_parameter(const Hypothesis& hypothesis, std::size_t axis) {
    return std::popcount(hypothesis.slots_on(axis)) < hypothesis.slot_count;
}

int appearances(const Hypothesis& hypothesis) {
    int count = 0;
    for (const auto term : hypothesis.used_terms()) {
        count += std::popcount(term);
    }
    return count;
}

/// Two factors of one parameter trade off along a ridge that one-slot steps cannot follow. So the first is set to
/// each common factor in turn, while the second is swept.
std::vector<Hypothesis> reseeded(const Hypothesis& from, std::size_t parameter, bool either_direction) {
    std::vector<Hypothesis> seeds{from};
    const auto slots = from.slots_on(parameter);
    if (std::popcount(slots) != 1) {
        return seeds;
    }
    const auto slot = std::countr_zero(slots);
    for (const bool falling : {true, false}) {
        if (either_direction || falling == from.slots[slot].falls()) {
            for (const auto shape : common_shapes(falling)) {
                (seeds.emplace_back(from).slots[slot] = linear(parameter, Role::pinned)).set(shape);
            }
        }
    }
    return seeds;
}

void offer_further_terms(std::vector<Move>& moves, const Hypothesis& from, std::size_t parameter) {
    offer_new_term(moves, from, linear(parameter));
    const SlotSet own = from.slots_on(parameter);
    for (const auto term : from.used_terms()) {
        const SlotSet partners = term & ~own & ~user_slots(from);
        if (partners == 0 || !has_room(from, 1 + std::popcount(partners))) {
            continue;
        }
        offer_new_term(moves, from, linear(parameter), partners);
        auto next = from;
        SlotSet copies = 0;
        for (std::size_t slot = 0; slot < from.slot_count; ++slot) {
            if (holds(partners, slot)) {
                copies |= only(next.add_slot(linear(from.slots[slot].axis)));
            }
        }
        offer_new_term(moves, next, linear(parameter), copies);
    }
}

/// Beside divided work such as `n^2 / p`, offers a term in the same parameters that falls more slowly, such as the
/// surface `n / sqrt(p)`. It starts afresh from the work, since other terms may have been standing in for it.
void offer_surface(std::vector<Move>& moves, const Hypothesis& from, std::size_t falling) {
    const auto terms = from.used_terms();
    const auto work = std::ranges::find_if(terms, [&](SlotSet term) { return holds(term, falling); });
    const SlotSet partners = *work & ~only(falling);
    if (partners == 0 || !has_room(from, 2 + std::popcount(partners))) {
        return;
    }
    auto next = from;
    next.term_count = 0;
    next.add_term(*work);
    next.add_term(0);
    auto root = linear(from.slots[falling].axis);
    root.number = -0.5;
    auto surface = only(next.add_slot(root));
    for (std::size_t slot = 0; slot < from.slot_count; ++slot) {
        if (holds(partners, slot)) {
            surface |= only(next.add_slot(linear(from.slots[slot].axis)));
        }
    }
    next.add_term(surface);
    const std::size_t copy = next.slot_count - 1;
    const auto latency = only(next.add_slot({.log_power = 1, .axis = root.axis}));
    offer(moves, next, copy);
    next.add_term(latency);
    offer(moves, next, copy);
    next.remove_term(1);
    offer(moves, next, copy);
}

/// Gives one term its own copy of a slot that it shares, or takes the slot from it.
void offer_loosened(std::vector<Move>& moves, const Hypothesis& from, std::size_t slot) {
    const auto sharers = std::ranges::count_if(from.used_terms(), [&](SlotSet term) { return holds(term, slot); });
    for (std::size_t term = 0; term < from.term_count; ++term) {
        if (!holds(from.terms[term], slot)) {
            continue;
        }
        auto next = from;
        next.terms[term] &= ~only(slot);
        if (next.terms[term] != 0) {
            offer(moves, next, std::countr_zero(next.terms[term]));
        }
        if (sharers > 1 && has_room(from)) {
            const auto copy = next.add_slot(linear(from.slots[slot].axis));
            next.terms[term] |= only(copy);
            offer(moves, next, copy);
        }
    }
}

}  // namespace

std::vector<Move> opening_moves(const Observations& observations) {
    Hypothesis constant;
    constant.add_term(0);
    std::vector<Move> moves{{constant}};
    auto sum = constant;
    auto product = constant;
    product.add_term(0);
    for (const auto parameter : observations.varied) {
        sum.add_term(only(sum.add_slot(linear(parameter))));
        product.terms[1] |= only(product.add_slot(linear(parameter)));
    }
    if (sum.slot_count > 0) {
        offer(moves, product);
    }
    if (sum.slot_count > 1) {
        offer(moves, sum);
    }
    auto users = constant;
    for (auto axis = observations.parameters.size(); axis < observations.axes.size() && has_room(users); ++axis) {
        offer_new_term(moves, constant, linear(axis, Role::user));
        users.add_term(only(users.add_slot(linear(axis, Role::user))));
    }
    if (users.slot_count > 1) {
        offer(moves, users);
    }
    return moves;
}

std::vector<Move> simple_moves(const Hypothesis& from, const Observations& observations) {
    std::vector<Move> moves;
    offer_other_constant(moves, from);
    const bool each_once = appearances(from) == from.slot_count;
    for (const auto parameter : observations.varied) {
        const auto own = from.slots_on(parameter);
        auto rest = without(from, own);
        if (own != 0) {
            offer(moves, rest);
        }
        const auto slot = own != 0 ? from.slots[std::countr_zero(own)] : linear(parameter);
        offer_new_term(moves, rest, slot);
        for (const auto term : rest.used_terms()) {
            if (std::popcount(term) == 1 && appearances(rest) == rest.slot_count && (term & user_slots(rest)) == 0) {
                offer_new_term(moves, rest, slot, term);
            }
        }
        if (has_room(rest)) {
            offer_in_each_term(moves, rest, rest.add_slot(slot));
        }
        if (own != 0 && each_once && has_room(from, 0)) {
            offer_in_each_term(moves, from, std::countr_zero(own));
            auto next = from;
            next.add_term(own);
            offer(moves, next, std::countr_zero(own));
        }
    }
    for (auto axis = observations.parameters.size(); axis < observations.axes.size(); ++axis) {
        if (const auto own = from.slots_on(axis); own != 0) {
            offer(moves, without(from, own));
        } else {
            offer_new_term(moves, from, linear(axis, Role::user));
        }
    }
    return moves;
}

std::vector<Move> overhead_moves(const Hypothesis& from, const Observations& observations) {
    std::vector<Move> moves;
    for (std::size_t index = 0; index < from.slot_count; ++index) {
        const auto& slot = from.slots[index];
        if (slot.falls() && observations.axes[slot.axis].values.size() >= least_values) {
            offer_surface(moves, from, index);
            for (const auto& seed : reseeded(from, slot.axis, false)) {
                offer_new_term(moves, seed, linear(slot.axis));
            }
        }
    }
    return moves;
}

std::vector<Move> lone_factor_moves(const Observations& observations, bool steep) {
    std::vector<Move> moves;
    auto slot = linear(observations.varied.front());
    for (slot.family = normal_form + 1; slot.family < families().size(); ++slot.family) {
        if ((families()[slot.family].witnesses > 0) == steep) {
            offer_new_term(moves, {}, slot);
            offer_other_constant(moves, moves.back().hypothesis);
        }
    }
    return moves;
}

std::vector<Move> pruning_moves(const Hypothesis& from) {
    std::vector<Move> moves;
    offer_without_each_term(moves, from);
    return moves;
}

std::vector<Move> richer_moves(const Hypothesis& from, const Observations& observations) {
    std::vector<Move> moves;
    offer_other_constant(moves, from);
    offer_without_each_term(moves, from);
    const auto& varied = observations.varied;
    for (const auto parameter : varied) {
        if (observations.axes[parameter].values.size() >= least_values) {
            for (const auto& seed : reseeded(from, parameter, varied.size() == 1)) {
                offer_further_terms(moves, seed, parameter);
            }
        }
        if (auto next = from; has_room(from)) {
            offer_in_each_term(moves, next, next.add_slot(linear(parameter)));
        }
    }
    for (std::size_t slot = 0; slot < from.slot_count; ++slot) {
        if (from.slots[slot].role == Role::user) {
            continue;
        }
        offer_loosened(moves, from, slot);
        const auto axis = from.slots[slot].axis;
        // Beside another factor, these would only serve to fit a stray point.
        if (from.slots[slot].family != normal_form || from.slots_on(axis) != only(slot) ||
            observations.axes[axis].values.size() < least_values) {
            continue;
        }
        for (std::size_t family = normal_form + 1; family < families().size(); ++family) {
            auto next = from;
            next.slots[slot] = linear(axis);
            next.slots[slot].family = static_cast<std::uint8_t>(family);
            offer(moves, next, slot);
        }
    }
    return moves;
}

double log_structure_prior(const Hypothesis& hypothesis, std::size_t varied_parameters) {
    // The number of ways to group so many parameters into terms (Bell's numbers).
    constexpr std::array<double, most_slots + 1> groupings{1,     1,   2,   5,   15,  52,  203, 877, 4140,
                                                           21147, 1e5, 7e5, 4e6, 3e7, 2e8, 1e9, 1e10};
    const SlotSet users = user_slots(hypothesis);
    const int user_count = std::popcount(users);
    double prior = hypothesis.has_term(0) ? priors::constant : 1 - priors::constant;
    int present = 0;
    for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
        const auto& factor = hypothesis.slots[slot];
        const auto siblings = hypothesis.slots_on(factor.axis);
        const auto first = static_cast<std::size_t>(std::countr_zero(siblings));
        if (factor.role == Role::user) {
            continue;
        }
        if (slot == first) {
            ++present;
        } else {
            // Work that is divided seldom comes without an overhead.
            const bool overhead = (std::popcount(siblings) == 2 || has_other_parameter(hypothesis, factor.axis)) &&
                                  (factor.falls() || hypothesis.slots[first].falls());
            prior *= overhead ? 1.0 : priors::further_factor_odds;
        }
        const auto& family = families()[factor.family];
        const bool lone = factor.family != normal_form && family.witnesses == 0 && hypothesis.slot_count == 1;
        prior *= family.odds * (lone ? priors::lone_factor_odds : 1);
        prior *= factor.role == Role::pinned ? priors::pinned_odds * normal_form_prior(factor.shape()) : 1;
    }
    const double absent = user_count > 0 ? priors::absent_beside_user_term : priors::absent;
    prior *= std::pow(1 - absent, present) * std::pow(absent, static_cast<double>(varied_parameters) - present);

    int widest = 0;
    for (const auto term : hypothesis.used_terms()) {
        widest = std::max(widest, std::popcount(term));
    }
    const int repeats = appearances(hypothesis) - hypothesis.slot_count;
    if (present > 1) {
        prior *= widest == present ? priors::product
                                   : (widest == 1 ? priors::sum : priors::other_grouping / (groupings[present] - 2));
        prior *= std::pow(priors::shared_factor_odds / present, repeats);
    }
    return std::log(prior);
}

}  // namespace scalescout::modeler
