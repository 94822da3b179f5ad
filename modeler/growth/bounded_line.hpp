#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "modeler/data/observations.hpp"

namespace scalescout::analysis {

/// A function of the parameters, such as the one inside an `O(...)`.
using Bound = std::function<double(std::span<const double>)>;

struct GrowthScreen {
    std::size_t parameter = 0;
    /// Any multiple of it is allowed, and beside one that rises, a constant.
    Bound bound;
    /// Of the lines along the parameter, the one that reaches furthest and lies nearest to this point is extrapolated.
    Point target;
};

/// Points that differ in one parameter alone, with the bound at each.
struct BoundedLine {
    /// Indices into the observations, rising.
    std::vector<std::size_t> members;
    std::vector<Point> points;
    std::vector<double> bounds;

    [[nodiscard]] std::vector<double> values(std::size_t parameter) const;
    [[nodiscard]] bool bound_rises() const { return bounds.back() > bounds.front(); }
    /// The least growth that the bound allows for.
    [[nodiscard]] double floor(std::size_t at) const { return bound_rises() ? 1 : bounds[at]; }
};

/// Those that are long enough to show a departure from the bound.
[[nodiscard]] std::vector<BoundedLine> bounded_lines(const modeler::Observations& observations,
                                                     const GrowthScreen& screen);

/// Growth is what follows a line's best point, so leading points that lie well above that are taken out.
void drop_early_fall(BoundedLine& line, const modeler::Observations& observations);

/// The line that is extrapolated.
[[nodiscard]] const BoundedLine& leading_line(const std::vector<BoundedLine>& lines, const GrowthScreen& screen);

}  // namespace scalescout::analysis
