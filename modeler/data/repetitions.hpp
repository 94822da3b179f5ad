#pragma once

#include <scalescout/model.hpp>

#include <span>
#include <vector>

#include <scalescout/fit_options.hpp>
#include "modeler/data/observations.hpp"

namespace scalescout::modeler {

struct Observed {
    Observations observations;
    /// Whether the observations are `1 / value`: the cost that a positive rate implies.
    bool reciprocal = false;
    /// Repetitions that disagree with the others of their point.
    std::vector<Suspect> suspects;
    /// A 0 or -1 among values that are clearly positive, as scripts write for a run that failed.
    std::vector<Sample> placeholders;
};

/// Reduces the samples of each point to their mean. Suspects and placeholders count for nothing.
[[nodiscard]] Observed observe(const Measurements& measurements, const Series& series, const FitOptions& options = {},
                               bool rate = false);

/// Fills in all that follows from the points and the means.
void add_axes(Observations& observations, const Measurements& measurements, const Series& series,
              const FitOptions& options);

/// The standard deviation of a point's mean that comes from a coarse timer, or from counting samples.
[[nodiscard]] double resolution_at(const Observations& observations, std::size_t point);

/// Whether most values are 0, and none is more than two of the timer's ticks.
[[nodiscard]] bool is_below_resolution(const Observations& observations);

}  // namespace scalescout::modeler
