#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <span>
#include <vector>

#include "modeler/data/coverage.hpp"

// A case is a real series of which one part is shown and another is asked for. `check`, `calibrate`, `train --replay`
// and `bench --replay` each choose where to cut, and all cut here.

namespace scalescout::analysis {

/// Which values of one parameter a case shows, and which it asks for. Both lists rise.
struct Cut {
    std::size_t parameter = 0;
    std::vector<double> shown;
    std::vector<double> asked;
};

/// Which of a series' largest values are held out: at least `count`, and all within `ratio` of the largest. With a
/// ratio above 1, only the largest value is asked for.
struct HoldOut {
    std::size_t parameter = 0;
    std::size_t count = 1;
    double ratio = 1;
};

/// `values` rise.
[[nodiscard]] Cut cut_largest(std::vector<double> values, const HoldOut& hold_out);

/// The series with only the samples that every cut shows.
[[nodiscard]] Series shown_part(const Measurements& measurements, Series series, std::span<const Cut> cuts);

/// The repetitions at the points that every cut asks for.
[[nodiscard]] std::vector<PointValues> asked_part(const Measurements& measurements, const Series& series,
                                                  std::span<const Cut> cuts);

/// Each parameter's values at these points, rising.
[[nodiscard]] std::vector<std::vector<double>> axes_of(const Measurements& measurements,
                                                       std::span<const std::size_t> points);

/// Takes the point that lies furthest along all parameters together out of `points`, and returns it.
[[nodiscard]] std::size_t cut_corner(const Measurements& measurements, std::vector<std::size_t>& points);

/// Drops the samples that have no logarithm, in their value or their point, and the series that this leaves empty.
void keep_positive(Measurements& measurements);

/// The standard error of the mean logarithm of positive repetitions: how well a case's answer is known.
[[nodiscard]] double log_standard_error(const std::vector<double>& values);

/// The line on log-log paper through the medians at the last two points that differ from `point` in `parameter` alone.
/// NaN if there are no two, or they are not positive.
[[nodiscard]] double ruler_at(const Measurements& measurements, const Series& series, std::size_t parameter,
                              const Point& point);

}  // namespace scalescout::analysis
