#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "modeler/search/hypothesis.hpp"

namespace scalescout::modeler {

/// A factor of the textbooks' cost formulas. Each has learned odds of its own.
struct CommonFactor {
    Shape shape;
    std::string_view name;
    /// About how unusual it is, in log odds. It only decides which laws are weighed at all.
    double cost = 0;
};

/// The most usual come first.
inline constexpr auto common_factors = std::to_array<CommonFactor>({
    {{1}, "x", 0},
    {{-1}, "1/x", 0.5},
    {{2}, "x^2", 1},
    {{3}, "x^3", 1.5},
    {{1, 1}, "x log x", 1.5},
    {{0, 1}, "log x", 1.5},
    {{0.5}, "x^(1/2)", 3},
    {{1.5}, "x^(3/2)", 3},
    {{-0.5}, "x^(-1/2)", 3},
    {{4}, "x^4", 3},
    {{-2.0 / 3}, "x^(-2/3)", 3.5},
    {{2.0 / 3}, "x^(2/3)", 3.5},
    {{1.0 / 3}, "x^(1/3)", 3.5},
    {{4.0 / 3}, "x^(4/3)", 3.5},
    {{2.5}, "x^(5/2)", 3.5},
    {{2, 1}, "x^2 log x", 3.5},
    {{0, 2}, "log^2 x", 3.5},
    {{-1, 1}, "log x / x", 4},
    {{-2}, "1/x^2", 4},
});

inline constexpr double uncommon_cost = 5;

/// Its place among the common factors, or else their number.
[[nodiscard]] inline std::size_t common_index(const Slot& slot) {
    const bool is_power = slot.role != Role::user && families()[slot.family].value == power_value;
    const auto* found = std::ranges::find(common_factors, slot.shape(), &CommonFactor::shape);
    return is_power ? static_cast<std::size_t>(found - common_factors.begin()) : common_factors.size();
}

[[nodiscard]] inline double cost_of(const Slot& slot) {
    const auto index = common_index(slot);
    return slot.role == Role::user ? 0 : (index < common_factors.size() ? common_factors[index].cost : uncommon_cost);
}

}  // namespace scalescout::modeler
