#pragma once

#include <scalescout/formula.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "modeler/data/observations.hpp"
#include "modeler/families/family.hpp"
#include "modeler/numeric/least_squares.hpp"

namespace scalescout::modeler {

inline constexpr std::size_t most_slots = 16;

enum class Role : std::uint8_t {
    searched,
    /// A common factor that the search leaves alone.
    pinned,
    /// The value of a user's term, which has an axis of its own.
    user,
};

/// One factor of a hypothesis. Several terms may share it.
struct Slot {
    double number = 0;
    std::uint8_t log_power = 0;
    /// Index into `families()`.
    std::uint8_t family = normal_form;
    Role role = Role::searched;
    std::uint16_t axis = 0;

    [[nodiscard]] Shape shape() const { return {number, log_power}; }
    void set(Shape shape) {
        number = shape.number;
        log_power = shape.log_power;
    }
    [[nodiscard]] double value(double x, double log_x) const {
        return (family == normal_form ? power_value : families()[family].value)(shape(), x, log_x);
    }
    [[nodiscard]] bool falls() const { return number < 0; }
    [[nodiscard]] bool searched() const { return role == Role::searched; }
    /// Whether its number was fitted freely, and not picked from a list.
    [[nodiscard]] bool is_free() const {
        return family != normal_form && families()[family].moved != nullptr &&
               families()[family].moved(shape(), 1) != shape();
    }
    bool operator==(const Slot&) const = default;
};

/// The slots that a term multiplies, one bit each. The constant has none.
using SlotSet = std::uint16_t;

constexpr SlotSet only(std::size_t slot) {
    return static_cast<SlotSet>(1U << slot);
}
constexpr bool holds(SlotSet term, std::size_t slot) {
    return (term & only(slot)) != 0;
}

/// A formula without its coefficients. The search copies these freely, so they have a fixed size.
struct Hypothesis {
    std::array<Slot, most_slots> slots{};
    std::array<SlotSet, most_terms> terms{};
    std::uint8_t slot_count = 0;
    std::uint8_t term_count = 0;

    [[nodiscard]] std::span<const SlotSet> used_terms() const { return {terms.data(), term_count}; }
    [[nodiscard]] std::span<const Slot> used_slots() const { return {slots.data(), slot_count}; }
    [[nodiscard]] bool has_term(SlotSet term) const;
    [[nodiscard]] SlotSet slots_on(std::size_t axis) const;

    std::size_t add_slot(Slot slot);
    void add_term(SlotSet term) { terms[term_count++] = term; }
    void remove_term(std::size_t term);
    /// Drops repeated terms, and the slots that no term holds. Returns the new place of `followed`.
    std::size_t compact(std::size_t followed = 0);

    /// Equal for hypotheses that differ only in order, and in the factors of searched slots.
    [[nodiscard]] std::uint64_t structure_key() const;
    /// Equal for hypotheses that give the same formula.
    [[nodiscard]] std::uint64_t key() const;
};

/// The value of each term (a column) at each point (a row).
[[nodiscard]] Eigen::MatrixXd term_values(const Hypothesis& hypothesis, const Observations& observations);

/// Least squares, with each point weighted as `observations` says.
[[nodiscard]] std::optional<Solution> solve(const Eigen::MatrixXd& terms, const Observations& observations);

}  // namespace scalescout::modeler
