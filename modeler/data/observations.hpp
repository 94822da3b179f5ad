#pragma once

#include <scalescout/formula.hpp>
#include <scalescout/measurements.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>
#include "modeler/data/metric_kind.hpp"

namespace scalescout::modeler {

/// The distinct values of one parameter, or of one user's term.
struct Axis {
    /// Rising.
    std::vector<double> values;
    /// Their natural logarithms.
    std::vector<double> logs;
    /// For each point, the place of its value.
    std::vector<std::uint32_t> places;

    bool counts_cores = false;
    /// The one power in which the user says that the parameter acts; 0 if it has no effect.
    std::optional<double> assumed_power;

    explicit Axis(const std::vector<double>& column);

    [[nodiscard]] bool varies() const { return values.size() > 1; }
    /// The logarithm, shifted where needed so that 0 lies one step below the smallest positive value.
    [[nodiscard]] double coordinate(double value) const;
    [[nodiscard]] double coordinate_at(std::size_t place) const {
        return values.front() > 0 ? logs[place] : coordinate(values[place]);
    }
};

/// What is known of the relative variance of one run, as a sum of squares and its degrees of freedom.
struct Scatter {
    double freedom = 0;
    double squares = 0;

    [[nodiscard]] double variance() const { return squares / freedom; }
    /// Whether there are enough repetitions to tell noise from misfit.
    [[nodiscard]] bool known() const { return freedom >= 3; }
};

/// Of a mean that was estimated from short runs: the distances to the ends of its 90% interval, as logarithms.
struct Doubt {
    double lower = 0;
    double upper = 0;

    [[nodiscard]] double size() const { return (lower + upper) / 2; }
};

/// The scale of a point if its mean were `value`. The floor of a coarse timer stays as it is.
[[nodiscard]] inline double moved_scale(double scale, double mean, double value) {
    return std::sqrt(std::fmax((scale * scale) - (mean * mean), 0) + (value * value));
}

/// One series, with the repetitions of each point reduced to their mean.
struct Observations {
    /// The parameters, followed by the user's terms.
    std::vector<Axis> axes;
    /// The parameters in the order of their names. All work follows it, so that the order of columns changes nothing.
    std::vector<std::size_t> parameters;
    /// Those of them that have several values.
    std::vector<std::size_t> varied;

    /// Indices into `Measurements::points`, in rising order of `parameters`.
    std::vector<std::uint32_t> points;
    std::vector<double> means;
    /// The size that noise is relative to: that of the mean, with a floor for zeros and coarse timers.
    std::vector<double> scales;
    /// What the runs are worth: fewer than were made where they scatter unusually, or share an offset.
    std::vector<double> repetitions;
    /// Empty if every point has a whole run.
    std::vector<Doubt> doubts;

    /// Among the repetitions, pooled over the points.
    Scatter within;
    /// The relative variance of the offset that the runs of a point share.
    double offset_variance = 0;
    bool positive = true;
    MetricKind kind = MetricKind::other;

    [[nodiscard]] std::size_t size() const { return means.size(); }
    [[nodiscard]] double weight(std::size_t point) const {
        return repetitions[point] / (scales[point] * scales[point]);
    }
    [[nodiscard]] double value(std::size_t axis, std::size_t point) const {
        return axes[axis].values[axes[axis].places[point]];
    }
    [[nodiscard]] double coordinate(std::size_t axis, std::size_t point) const {
        return axes[axis].coordinate_at(axes[axis].places[point]);
    }
    /// One value per axis.
    [[nodiscard]] Point at(std::size_t point) const;

    /// Keeps the pooled scatter of the whole.
    [[nodiscard]] Observations subset(std::span<const std::size_t> kept) const;
    /// At most `most` points: a seeded sample, with the largest values of each parameter.
    [[nodiscard]] std::vector<std::size_t> sample(std::size_t most) const;
    /// The points that differ in `parameter` alone, a list for each such line, rising.
    [[nodiscard]] std::vector<std::vector<std::size_t>> lines(std::size_t parameter) const;

    /// From `place` to the nearest point, by the sum over the varied parameters' logarithms; and that point.
    [[nodiscard]] std::pair<double, std::size_t> nearest(const Point& place) const;
};

}  // namespace scalescout::modeler
