#pragma once

#include <scalescout/model.hpp>

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "modeler/growth/bounded_line.hpp"

namespace scalescout::analysis {

struct Excess {
    /// That the region grows faster than the bound, and goes on doing so.
    double probability = NAN;
    /// The offending term of the most probable formula that has one, as in `p * log2(p)`. Empty if the formula misfits.
    std::string term;
    /// How large the excess may be at the target; infinite if that is not known.
    double size = INFINITY;
    /// Whether the region probably rose above the bound and then kept to it, as beyond the size of a cache.
    bool levels_off = false;
    /// Whether the measured values are still falling against the bound.
    bool still_falls = false;
    /// A point at which the runs timed out although the bound left them ample time.
    std::optional<Point> timeout;
};

/// For each of `series`, which have the `models` and are of one metric: whether it outgrows `bound` as one varied
/// parameter, or all of them, go to infinity. The more series there are, the more evidence each needs. `target` may be
/// empty. A rate is judged by its reciprocal.
[[nodiscard]] std::vector<Excess> excesses_over(const Measurements& measurements, std::span<const std::size_t> series,
                                                std::span<const Model> models, const Bound& bound,
                                                const Point& target = {});

}  // namespace scalescout::analysis
