#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "answers/comparison.hpp"
#include "modeler/data/coverage.hpp"

// A model may take a cliff at the largest value for an outlier, or for noise. So two versions are also compared point
// by point, where whatever shape they share cancels.

namespace scalescout::analysis {

struct MeasuredVersion {
    const Model& model;
    std::map<Point, MeasuredMean> means;
};

struct PointChange {
    Point at;
    /// Of ln(new cost / old cost).
    modeler::Marginal change;
};

/// In rising order of the points, where both versions are positive. A version's model stands in where it was not
/// measured.
[[nodiscard]] std::vector<PointChange> point_changes(const MeasuredVersion& before, const MeasuredVersion& after,
                                                     std::vector<Point> points);

/// A point at the largest value of a parameter, and how much worse the change is there than at the others.
struct Cliff {
    Span span;
    Ratio growth;
    Ratio cost;
};

/// The likeliest one. Empty with fewer than two points.
[[nodiscard]] std::optional<Cliff> likeliest_cliff(std::span<const PointChange> changes, double tolerance,
                                                   double level);

struct Slowdown {
    /// Empty for the geometric mean over all points.
    std::optional<Point> at;
    Ratio cost;
};

/// Where the cost is most likely to have risen by more than `limit`. Empty without points.
[[nodiscard]] std::optional<Slowdown> likeliest_slowdown(std::span<const PointChange> changes, double limit,
                                                         double level);

}  // namespace scalescout::analysis
