#pragma once

#include <algorithm>
#include <cmath>

#include "modeler/numeric/distributions.hpp"

namespace scalescout::modeler {

/// The distribution of a level at one point: Student's t with four degrees of freedom, as heavy-tailed as the errors on
/// real codes are, with a scale of its own on each side of the median.
struct Marginal {
    double median = 0;
    /// The distances from the median to the ends of the 90% interval.
    double lower = 0;
    double upper = 0;
    /// What a timeout has shown the level to exceed.
    double floor = -INFINITY;
    /// What a percentage cannot exceed.
    double ceiling = INFINITY;

    [[nodiscard]] double quantile(double probability) const {
        const double score = student_quantile(probability) / student_95;
        return std::min(std::max(median + (score * (score < 0 ? lower : upper)), floor), ceiling);
    }
    [[nodiscard]] double below(double level) const {
        if (level < floor || level >= ceiling) {
            return level < floor ? 0 : 1;
        }
        return student_below(student_95 * (level - median) / ((level < median ? lower : upper) + 1e-12));
    }
    /// That of the Gaussian with the same 90% interval.
    [[nodiscard]] double deviation() const { return (lower + upper) / (2 * normal_95); }
};

}  // namespace scalescout::modeler
