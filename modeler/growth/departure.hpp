#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include "modeler/growth/bounded_line.hpp"

namespace scalescout::analysis {

/// One way in which a series may depart from its bound: by `bound * shape`.
struct Departure {
    enum class Kind { none, outlier, falling, plateau, rising };

    Kind kind = Kind::rising;
    /// Within its kind.
    double prior = 1;
    double power = 0;
    bool logarithmic = false;
    /// The value from which a plateau is level, or that of an outlier.
    double place = INFINITY;
};

/// The shape where the parameter has `value`, up to a factor and a constant.
[[nodiscard]] double shape_at(const Departure& departure, double value);

/// The outliers, plateaus and rises that are tried on a line. A fall is any of the last two with a negative factor.
[[nodiscard]] std::vector<Departure> departures_along(const BoundedLine& line,
                                                      const modeler::Observations& observations, std::size_t parameter);

}  // namespace scalescout::analysis
