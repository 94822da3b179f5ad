#pragma once

#include <scalescout/fit.hpp>

#include <cstdint>
#include <optional>
#include <vector>

#include "study/study.hpp"

namespace scalescout::agent {

/// All that a strategy may know.
struct PlanRequest {
    const Study& study;
    /// The runs so far, with the study's parameters in the study's order (or none at all while it is empty).
    const Measurements& measured;
    /// This round included.
    int rounds_left = 5;
    std::uint64_t seed = 0;
    /// Stop once the interval's relative half-width at every target is this small.
    std::optional<double> precision;
    FitOptions fit_options;
    /// One per candidate, for baselines only and only when a benchmark grants it, as the papers do. Else empty.
    std::vector<double> true_costs;
    /// Whether the plan is to give the precision now and after each run. That takes most of its time, and changes no
    /// choice.
    bool forecast = true;
};

}  // namespace scalescout::agent
