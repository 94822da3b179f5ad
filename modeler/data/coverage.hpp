#pragma once

#include <scalescout/measurements.hpp>
#include <scalescout/model.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace scalescout::analysis {

/// The repetitions at one point.
struct PointValues {
    /// Index into `Measurements::points`.
    std::uint32_t point = 0;
    std::vector<double> values;

    [[nodiscard]] double mean() const;
    [[nodiscard]] double median() const;
};

/// In the order of `Measurements::points`.
[[nodiscard]] std::vector<PointValues> values_by_point(const Series& series);

/// The sum of the means at a point, over those of the series that were measured there.
[[nodiscard]] double total_at(const Measurements& measurements, std::span<const std::size_t> series,
                              std::uint32_t point);

struct MeasuredMean {
    double value = 0;
    std::size_t runs = 0;
};

/// The mean at each point, without the runs that the series' model suspects, unless it suspects all of them there.
[[nodiscard]] std::map<Point, MeasuredMean> measured_means(const Measurements& measurements, const Series& series,
                                                           const Model& model);

/// The distinct values of a parameter at which the series has a run, whole or short, rising.
[[nodiscard]] std::vector<double> measured_values(const Measurements& measurements, const Series& series,
                                                  std::size_t parameter);

/// Each parameter's least and greatest measured value.
struct Extent {
    Point least;
    Point greatest;
};

[[nodiscard]] Extent extent_of(const Measurements& measurements, const Series& series);

}  // namespace scalescout::analysis
