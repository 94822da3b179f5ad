#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "modeler/search/fitted.hpp"

namespace scalescout::modeler {

/// The points whose residuals stand far out from the others.
struct Disturbance {
    std::vector<std::size_t> kept;
    std::vector<std::size_t> set_aside;
    /// The prior probability that those points were disturbed, times the density of their residuals if so.
    double log_evidence = 0;
};

/// `residuals` are those of the best formula, which `is_clean` if it is a single one that does not misfit.
[[nodiscard]] Disturbance find_disturbance(const std::vector<double>& residuals, bool is_clean,
                                           const Observations& observations);

/// Whether a series in one parameter ends with a point that is far more out of line than those before it.
[[nodiscard]] bool ends_oddly(const Observations& observations);

/// Whether it is so far too low that the run must have ended early.
[[nodiscard]] bool ends_in_failure(const Observations& observations);

/// Whether a parameter has its largest value there, or with `either_end` its smallest.
[[nodiscard]] bool on_edge(const Observations& observations, std::size_t point, bool either_end);

}  // namespace scalescout::modeler
