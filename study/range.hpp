#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace scalescout {

/// Of a range, for planning. Neighbours then differ by less than a cost can be foreseen, so more would gain nothing.
inline constexpr std::size_t most_values_to_climb = 32;

/// The values that a parameter may take, where the user gives only their ends. Ends that are whole numbers mean whole
/// values, unless `multiple_of` says otherwise.
struct Range {
    double min = 0;
    double max = 0;
    std::optional<double> multiple_of;
    /// Above 1.
    std::optional<double> powers_of;
};

/// Every value if there are no more than `most`. Otherwise the ends, and round numbers between them that are evenly
/// spread on the scale of logarithms. Rising; empty if the range holds no value.
[[nodiscard]] std::vector<double> values_in(const Range& range, std::size_t most);

}  // namespace scalescout
