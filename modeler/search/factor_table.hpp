#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "modeler/data/observations.hpp"
#include "modeler/families/family.hpp"

namespace scalescout::modeler {

/// The kernel works on this many lanes at once.
inline constexpr std::size_t block_width = 32;

/// One number per factor of a table, aligned so that no vector straddles two cache lines.
struct alignas(64) Lanes : std::array<double, most_choices> {};

/// The factors that a slot may take, evaluated at the distinct values of one axis.
struct FactorTable {
    std::vector<Choice> choices;
    /// Minus infinity for lanes that hold no factor.
    Lanes log_priors{};
    /// A row for each value of the axis.
    std::vector<Lanes> values;
};

/// With `overhead`, the priors are those of a second factor in a parameter whose first one falls. The regions of a
/// file share their values, so each thread keeps the small tables that it has made.
[[nodiscard]] std::shared_ptr<const FactorTable> factor_table(std::uint8_t family, const Axis& axis,
                                                              bool overhead = false);

/// Refills `table` with finer steps within and around a choice that has a width. It keeps its memory, as making that
/// would take as long as filling it.
void zoom_in(FactorTable& table, std::uint8_t family, const Choice& centre, const Axis& axis);

}  // namespace scalescout::modeler
