#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "modeler/growth/departure.hpp"

// Along a line of points that differ in x alone, with the bound B and the shape g of a departure:
//
//     y = b B [+ a, if B rises] + c B (g(x) - g(first x)) + error,      error / y ~ N(0, v)
//
// Each line has its own a, b and c.

namespace scalescout::analysis {

/// The relative offset between allocations that is usual. A judgement.
inline constexpr double usual_offset = 0.03;

/// Of one shape. With z its column and r the residuals, both less what the bound allows: z.z and z.r on each line.
struct ShapeRegression {
    Departure departure;
    std::vector<std::pair<double, double>> products;
    /// The squares that it takes away.
    double explained = 0;
};

/// All that the evidence of one series needs.
struct SeriesRegression {
    std::vector<ShapeRegression> shapes;
    /// Of the residuals without a shape.
    double squares = 0;
    double freedom = 0;
    /// The relative variance that the repetitions leave in a mean.
    double scatter = 0;
    /// The leading line, whose products come first.
    std::vector<std::size_t> line;
    /// By how much its last value exceeds what the bound makes of its first, as a share of the last. NaN
    /// if the bound rises, since a constant then hides that.
    double excess = 0;
};

/// `usual_scatter` is the relative variance of a run in most series. There are no shapes if there are no lines, or if
/// their values are too coarse.
[[nodiscard]] SeriesRegression regress_departures(const modeler::Observations& observations,
                                                  std::vector<BoundedLine> lines, double usual_scatter,
                                                  const GrowthScreen& screen);

}  // namespace scalescout::analysis
