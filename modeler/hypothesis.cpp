#include "modeler/hypothesis.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "modeler/numeric/random.hpp"

namespace scalescout::modeler {
namespace {

std::uint64_t scrambled(std::uint64_t bits) {
    return Random(bits).bits();
}

std::uint64_t factor_bits(const Slot& slot) {
    return (static_cast<std::uint64_t>(static_cast<std::uint32_t>(slot.ticks)) << 32U) |
           (static_cast<std::uint64_t>(slot.log_power) << 24U);
}

/// Sums of hashes do not depend on the order of slots or terms.
template <class SlotBits>
std::uint64_t unordered_key(const Hypothesis& hypothesis, SlotBits slot_bits) {
    std::array<std::uint64_t, most_slots> hashes{};
    std::ranges::transform(hypothesis.used_slots(), hashes.begin(),
                           [&](const Slot& slot) { return scrambled(slot_bits(slot) | slot.axis); });
    std::uint64_t key = 0;
    for (const auto term : hypothesis.used_terms()) {
        std::uint64_t sum = 0;
        for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
            sum += holds(term, slot) ? hashes[slot] : 0;
        }
        key += scrambled(sum);
    }
    return key;
}

Factor factor_of(const Slot& slot) {
    const double number = static_cast<double>(slot.ticks) / ticks_per_unit;
    if (slot.family == Family::exponential) {
        return {.parameter = slot.axis, .base = number};
    }
    return {.parameter = slot.axis, .power = number, .log_power = slot.log_power};
}

}  // namespace

double Slot::value(double x, double log_x) const {
    const double number = static_cast<double>(ticks) / ticks_per_unit;
    if (family == Family::exponential) {
        return std::pow(number, x);
    }
    double result = ticks == ticks_per_unit ? x : 1;
    if (ticks != 0 && ticks != ticks_per_unit) {
        result = std::exp(number * log_x);
    }
    for (int i = 0; i < log_power; ++i) {
        result *= x > 0 ? log_x * std::numbers::log2e : 0;
    }
    return result;
}

bool Hypothesis::has_term(SlotSet term) const {
    return std::ranges::count(used_terms(), term) > 0;
}

SlotSet Hypothesis::slots_on(std::size_t axis) const {
    SlotSet found = 0;
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (slots[slot].axis == axis) {
            found |= only(slot);
        }
    }
    return found;
}

std::size_t Hypothesis::add_slot(Slot slot) {
    slots[slot_count] = slot;
    return slot_count++;
}

void Hypothesis::remove_term(std::size_t term) {
    terms[term] = terms[--term_count];
}

std::size_t Hypothesis::compact(std::size_t followed) {
    SlotSet held = 0;
    for (const auto term : used_terms()) {
        held |= term;
    }
    Hypothesis result;
    std::array<std::size_t, most_slots> places{};
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        places[slot] = holds(held, slot) ? result.add_slot(slots[slot]) : 0;
    }
    for (const auto term : used_terms()) {
        SlotSet moved = 0;
        for (std::size_t slot = 0; slot < slot_count; ++slot) {
            if (holds(term, slot)) {
                moved |= only(places[slot]);
            }
        }
        if (!result.has_term(moved)) {
            result.add_term(moved);
        }
    }
    *this = result;
    return places[followed];
}

std::uint64_t Hypothesis::structure_key() const {
    return slot_count + unordered_key(*this, [](const Slot& slot) {
               return (slot.searched() ? 0 : factor_bits(slot)) | (static_cast<std::uint64_t>(slot.family) << 16U);
           });
}

std::uint64_t Hypothesis::key() const {
    return unordered_key(*this, [](const Slot& slot) {
        return factor_bits(slot) | (slot.family == Family::exponential ? 1U << 16U : 0);
    });
}

void Hypothesis::evaluate(std::span<const double> point, std::span<const double> logs, std::span<double> values) const {
    std::fill_n(values.begin(), term_count, 1.0);
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        const double factor = slots[slot].value(point[slots[slot].axis], logs[slots[slot].axis]);
        for (std::size_t term = 0; term < term_count; ++term) {
            values[term] *= holds(terms[term], slot) ? factor : 1;
        }
    }
}

Formula formula_of(const Hypothesis& hypothesis, std::span<const double> coefficients, std::size_t parameter_count,
                   std::span<const std::shared_ptr<const UserTerm>> user_terms) {
    Formula formula;
    for (std::size_t index = 0; index < hypothesis.term_count; ++index) {
        auto& term = formula.terms.emplace_back(Term{.coefficient = coefficients[index]});
        for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
            const auto& factor = hypothesis.slots[slot];
            if (holds(hypothesis.terms[index], slot) && factor.family == Family::user) {
                term.user_term = user_terms[factor.axis - parameter_count];
            } else if (holds(hypothesis.terms[index], slot)) {
                term.factors.push_back(factor_of(factor));
            }
        }
        std::ranges::sort(term.factors, {}, &Factor::parameter);
    }
    std::ranges::stable_sort(formula.terms, {}, [](const Term& term) {
        const auto first = term.factors.empty() ? Factor{} : term.factors.front();
        return std::tuple(term.user_term != nullptr, term.factors.size(), first.parameter, first.base, first.power,
                          first.log_power);
    });
    return formula;
}

}  // namespace scalescout::modeler
