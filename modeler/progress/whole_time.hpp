#pragma once

#include <scalescout/measurements.hpp>

#include <array>
#include <vector>

#include "modeler/predictive/marginal.hpp"
#include "modeler/progress/beginning.hpp"

namespace scalescout::modeler {

/// How real runs go on after their first marks. Every number is learned by `scalescout calibrate --marks`.
struct CoursePrior {
    std::array<double, excess_drift_names.size()> drifts;
    // The rest are positive.
    std::array<double, excess_spread_names.size()> spreads;
    std::array<double, unlikeness_names.size()> unlikeness;
    /// Variances, per square of a reference's excess: of the difference from it, and of the excess of any run of a code
    /// that has shown it.
    double unlikeness_per_excess;
    double spread_per_excess;
    /// A factor on the variance among the references.
    double disagreement;
    /// A factor on the upper half's scale, and a divisor of the lower half's: runs slow down more often than not.
    double skew;
    /// From a scale to the end of the 90% interval. It is set on sources that were left out.
    double widening;
    /// The correlation between the errors of two short runs of one code.
    double sharing;
};

/// The errors of short runs have heavy tails, so their 90% interval reaches this many times their usual size.
inline constexpr double doubt_per_scale = 3;

/// From modeler/calibration/courses.inc.
[[nodiscard]] const CoursePrior& learned_course_prior();

[[nodiscard]] Marginal excess_of(const Beginning& beginning, const CoursePrior& prior);

/// The natural logarithm of the value at which the run would end.
[[nodiscard]] Marginal whole_time(const Beginning& beginning, const CoursePrior& prior);

/// The same for each of the series' courses. Its longest whole runs show the course to expect.
[[nodiscard]] std::vector<Marginal> whole_times(const Series& series);

}  // namespace scalescout::modeler
