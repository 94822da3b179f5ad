#pragma once

#include <scalescout/fit.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace scalescout {

/// By series; null for one that has no model with intervals.
using FittedModels = std::vector<const Model*>;

struct CulpritOptions {
    /// The parameter that grows.
    std::size_t along = 0;
    Point target;
    /// Whether the work grows with the processes, so that the ideal time is constant and not `1 / p`.
    bool weak = false;
    /// The growth that loses nothing, in place of those two. Along a size, `n * log2(n)` is filled in.
    std::optional<UserTerm> ideal;
    /// The name of the `Scaling` that a profile was read with: "max" gives the slowest rank's time, "strong" the sum.
    std::string scaling = "weak";
    /// Empty: the metric that is a time.
    std::string metric;
    /// Of the whole run at the target.
    double least_share = 0.01;
    /// The longest list. By default there is no limit, unless most of the code loses time.
    std::optional<std::size_t> most;
    /// Of the intervals.
    double level = 0.9;
    /// For the models that are not fitted yet.
    FitOptions fit_options;
};

}  // namespace scalescout
