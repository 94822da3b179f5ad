#include "modeler/search/hypothesis.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/random.hpp"

namespace scalescout::modeler {
namespace {

std::uint64_t scrambled(std::uint64_t bits) {
    return Random(bits).bits();
}

std::uint64_t factor_bits(const Slot& slot) {
    return scrambled(std::bit_cast<std::uint64_t>(slot.number) + slot.log_power) << 24U;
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

}  // namespace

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
        const bool power = families()[slot.family].value == power_value;
        return factor_bits(slot) | (power ? 0 : static_cast<std::uint64_t>(slot.family) << 16U);
    });
}

Eigen::MatrixXd term_values(const Hypothesis& hypothesis, const Observations& observations) {
    const auto count = static_cast<Eigen::Index>(observations.size());
    Eigen::MatrixXd values = Eigen::MatrixXd::Ones(count, hypothesis.term_count);
    std::vector<double> factors;
    for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
        const auto& axis = observations.axes[hypothesis.slots[slot].axis];
        factors.resize(axis.values.size());
        for (std::size_t value = 0; value < factors.size(); ++value) {
            factors[value] = hypothesis.slots[slot].value(axis.values[value], axis.logs[value]);
        }
        for (Eigen::Index term = 0; term < values.cols(); ++term) {
            if (holds(hypothesis.terms[term], slot)) {
                for (Eigen::Index point = 0; point < count; ++point) {
                    values(point, term) *= factors[axis.places[point]];
                }
            }
        }
    }
    return values;
}

std::optional<Solution> solve(const Eigen::MatrixXd& terms, const Observations& observations) {
    Eigen::MatrixXd system(terms.rows(), terms.cols() + 1);
    for (Eigen::Index point = 0; point < terms.rows(); ++point) {
        const double root_weight = std::sqrt(observations.weight(point));
        for (Eigen::Index term = 0; term < terms.cols(); ++term) {
            system(point, term) = root_weight * terms(point, term);
        }
        system(point, terms.cols()) = root_weight * observations.means[point];
    }
    return solve(std::move(system));
}

}  // namespace scalescout::modeler
