#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "modeler/search/fitted.hpp"

namespace scalescout::modeler {

/// In values of the parameter.
inline constexpr std::size_t shortest_regime = 2;

struct Changes {
    std::size_t parameter = 0;
    /// Rising; each lies midway between two measured values.
    std::vector<double> borders;
};

/// A quick look for changes of regime. None unless pieces follow the points clearly better than `formula` does.
[[nodiscard]] Changes find_changes(const Observations& observations, const Fitted& formula);

/// Many codes settle into a plain power after a transition, as when they have left the caches. If repetitions show that
/// the last points of a line do, this is a border before the first of them.
[[nodiscard]] std::optional<double> settled_after(const Observations& observations);

}  // namespace scalescout::modeler
