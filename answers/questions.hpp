#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "answers/results/sweep.hpp"
#include "answers/total.hpp"

namespace scalescout::analysis {

/// The same total along `sweep` and at `level`, but quick to ask however many parts it has: the largest stay, and the
/// sum of the others is interpolated.
[[nodiscard]] Total condensed(Total total, const Sweep& sweep, double level);

/// A value of the swept parameter; NaN where none serves.
struct Answer {
    double value = NAN;
    double low = NAN;
    double high = NAN;
    /// Under limits: where even a slow run meets them.
    double safe = NAN;
};

/// Backtests vouch for no prediction further beyond the data than this factor.
inline constexpr double tested_reach = 16;

/// How far the data supports predictions: from `largest_measured` toward the sweep's end, while the ends of the
/// interval stay within a factor of two.
[[nodiscard]] double supported_reach(const Total& total, const Sweep& sweep, double largest_measured, double level);

/// Where the cost is least.
[[nodiscard]] Answer fastest(const Total& total, const Sweep& sweep, double level);

/// A doubling of the resources that speeds a run up by less than this is not worth them. A convention.
inline constexpr double least_gain_of_doubling = 0.1;

/// The first of the rising `values` from which on no doubling is worth it; NaN if that of the last one is.
[[nodiscard]] double knee_among(const Total& total, const Sweep& sweep, std::span<const double> values, double level);

enum class Workload { fixed, grows_with_processes };

/// The largest value up to which the parallel efficiency, relative to the sweep's first value, stays at `least` or
/// above.
[[nodiscard]] Answer largest_efficient(const Total& total, const Sweep& sweep, double least, Workload workload,
                                       double level);

/// A cost must not exceed `bound`, and a rate not fall below it.
struct Limit {
    Total total;
    double bound = 0;
};

enum class Extreme { smallest, largest };

/// An end of the first stretch of values that meet all limits.
[[nodiscard]] Answer extreme_within(Extreme extreme, std::span<const Limit> limits, const Sweep& sweep, double level);

}  // namespace scalescout::analysis
