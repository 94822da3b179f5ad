#pragma once

// What the marks of a run say of its remaining time. The plain estimate lets the rate over the latter half of the marks
// go on, which leaves out start-up and warm-up. The *excess* is the logarithm of the true remainder over that.

#include <scalescout/measurements.hpp>

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace scalescout::modeler {

/// The median of the excess is linear in these quantities, and so is its variance in the next.
inline constexpr auto excess_drift_names = std::to_array<std::string_view>(
    {"a rate that still rises", "a single mark", "a single mark, per factor of e that is left"});
inline constexpr auto excess_spread_names =
    std::to_array<std::string_view>({"any run", "a walk", "a slightly uneven rate", "a very uneven rate",
                                     "a change between the halves", "start-up", "few marks", "a single mark"});
/// The same for the variance of the difference from a whole run's excess at the same progress.
inline constexpr auto unlikeness_names = std::to_array<std::string_view>(
    {"a walk", "rates that differ slightly", "rates that differ much", "start-ups that differ", "few marks"});

struct Beginning {
    /// A whole run of the same code, seen at the same marks.
    struct Reference {
        double excess = 0;
        std::array<double, unlikeness_names.size()> unlikeness{};
    };

    Mark last;
    /// The plain estimate.
    double remainder = 0;
    std::array<double, excess_drift_names.size()> drifts{};
    std::array<double, excess_spread_names.size()> spreads{};
    std::vector<Reference> references;

    /// `marks` end before 1, and those of each of the `wholes` at 1.
    Beginning(std::span<const Mark> marks, std::span<const Course* const> wholes);

    /// If the run ends at `whole`.
    [[nodiscard]] double excess(double whole) const;
};

}  // namespace scalescout::modeler
