#pragma once

#include <span>
#include <string>
#include <vector>

#include "modeler/predictive/analogues.hpp"

namespace scalescout::modeler {

/// `p` and `np`, or a word for what a program runs on, as in `num_threads` or `NNodes`.
[[nodiscard]] bool names_cores(std::string name);

/// What the series of one metric in one file have in common.
struct Surroundings {
    /// `series` are in an order that does not depend on that of the rows; their places there are their ids.
    Surroundings(std::span<const Observations* const> series, std::span<const std::string> parameters);

    double offset_variance = 0;
    /// For each parameter.
    std::vector<LinePool> pools;
    std::vector<bool> counts_cores;
};

}  // namespace scalescout::modeler
