#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "modeler/growth/departure.hpp"

namespace scalescout::analysis {

/// Whether a series exceeds its bound, and how.
struct Growth {
    struct Course {
        Departure departure;
        /// Given that the series exceeds its bound.
        double probability = 0;
        /// The excess at the end of `line`, and its relative standard error.
        double excess = 0;
        double error = 0;
    };

    /// The probabilities that the series exceeds its bound ever more, and that it rose to a plateau above it.
    double rising = 0;
    double plateau = 0;
    /// Indices into the observations, rising. Empty if no points differ in the parameter alone, so that nothing is
    /// known.
    std::vector<std::size_t> line;
    /// The relative standard deviation of a point's mean.
    double noise = 0;
    /// Empty where an excess is all but ruled out.
    std::vector<Course> courses;

    [[nodiscard]] double exceeds() const { return rising + plateau; }
};

/// One per series, from its `lines`. They are weighed together, since together they show the noise and how rare growth
/// is.
[[nodiscard]] std::vector<Growth> weigh_growths(std::span<const modeler::Observations> series,
                                                std::vector<std::vector<BoundedLine>> lines,
                                                const GrowthScreen& screen);

inline constexpr std::size_t excess_draws = 400;

/// Equally likely sizes of the excess where the line's parameter has `value`, given that there is one, in an order that
/// `seed` picks. `drift` adds a standard deviation to their logarithm.
[[nodiscard]] std::vector<double> draw_excess(const Growth& growth, const modeler::Observations& observations,
                                              const GrowthScreen& screen, double value, std::uint64_t seed,
                                              double drift = 0);

}  // namespace scalescout::analysis
