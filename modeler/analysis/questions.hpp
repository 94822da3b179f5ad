#pragma once

#include <cmath>
#include <cstddef>

#include "modeler/analysis/total.hpp"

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

/// The same total along `sweep` and at `level`, but quick to ask however many parts it has: the largest stay, and the
/// sum of the others is interpolated.
[[nodiscard]] Total condensed(Total total, const Sweep& sweep, double level);

/// A value of the swept parameter; NaN where none serves.
struct Answer {
    double value = NAN;
    double low = NAN;
    double high = NAN;
};

/// Where the prediction is least.
[[nodiscard]] Answer fastest(const Total& total, const Sweep& sweep, double level);

enum class Workload { fixed, grows_with_processes };

/// The largest value up to which the parallel efficiency, relative to the sweep's first value, stays at `least` or
/// above.
[[nodiscard]] Answer largest_efficient(const Total& total, const Sweep& sweep, double least, Workload workload,
                                       double level);

/// The largest value whose mean is at most `limit`.
[[nodiscard]] Answer largest_within(const Total& total, const Sweep& sweep, double limit, double level);

/// The largest value at which the upper end for a single run is at most `limit`.
[[nodiscard]] double largest_safely_within(const Total& total, const Sweep& sweep, double limit, double level);

}  // namespace scalescout::analysis
