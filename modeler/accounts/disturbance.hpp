#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "modeler/search/component.hpp"

namespace scalescout::modeler {

/// The points whose residuals stand far out from the others.
struct Disturbance {
    std::vector<std::size_t> kept;
    std::vector<std::size_t> set_aside;
    /// The prior probability that those points were disturbed, times the density of their residuals if so.
    double log_evidence = 0;
};

[[nodiscard]] Disturbance find_disturbance(std::span<const Component> leaders, const Observations& observations);

/// The same without a formula, for a series in one parameter: by the distance from a point's neighbours.
[[nodiscard]] Disturbance find_spike(const Observations& observations);

/// Whether a parameter has its largest value there, or with `either_end` its smallest.
[[nodiscard]] bool on_edge(const Observations& observations, std::size_t point, bool either_end);

}  // namespace scalescout::modeler
