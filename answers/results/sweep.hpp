#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <vector>

namespace scalescout::analysis {

/// The points that differ from `point` in one parameter alone.
struct Sweep {
    Point point;
    std::size_t parameter = 0;
    double first = 0;
    double last = 0;
    /// Whether only whole numbers may be the answer.
    bool whole = false;

    [[nodiscard]] Point at(double value) const;
};

/// The values at which a sweep is tried: from its first to its last, each a steady factor above the one before.
[[nodiscard]] std::vector<double> steps_of(const Sweep& sweep, int count = 128);

[[nodiscard]] std::vector<double> steps_between(double first, double last, bool whole, int count);

}  // namespace scalescout::analysis
