#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace scalescout {

/// One box of a flame graph.
struct Flame {
    std::string name;
    std::size_t depth = 0;
    /// In the largest run, and at the target.
    double measured = 0;
    double predicted = 0;
    bool is_culprit = false;
};

/// The call tree of `series`, depth first and by name, from a root for the whole run. `own` has each series' time
/// without its callees, and the result has it with them. Boxes that are too narrow to see in both graphs are left out.
[[nodiscard]] std::vector<Flame> flame_graph(const Measurements& measured, std::span<const std::size_t> series,
                                             std::span<const Flame> own);

}  // namespace scalescout
