#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "modeler/data/observations.hpp"

namespace scalescout::modeler {

/// Levels along one parameter, on log-log paper, in the direction of travel. It has at least two points.
struct Line {
    /// Rising.
    std::vector<double> positions;
    std::vector<double> levels;

    /// Straight between the points, and level beyond them.
    [[nodiscard]] double level_at(double position) const;
    /// The mean slope over as much of `from` to `to` as the line covers; `fallback` if that is little.
    [[nodiscard]] double slope(double from, double to, double fallback) const;
    /// The step of the windows in which slopes are taken: a doubling, or half of a shorter line.
    [[nodiscard]] double window() const;
};

/// The places of a rising list of positions, from the last back, less those that crowd a long list.
[[nodiscard]] std::vector<std::size_t> spaced_places(const std::vector<double>& positions);

/// A straight line through the points, weighted toward the last.
struct Regression {
    double slope = 0;
    /// Its level at the last position, less the level measured there.
    double offset = 0;
    double scatter = 0;
};

/// What a person would read off the end of a line.
struct Trend {
    explicit Trend(const Line& line);

    double position;
    double level;
    double span;
    double last_step;
    double points;
    /// The slopes of the last three steps, the ruler's first.
    std::array<double, 3> step_slopes{};
    /// The slopes of five windows, the last first.
    std::array<double, 5> window_slopes{};
    double first_slope;
    double least_slope;
    double median_slope;
    double greatest_slope;
    /// With weights that fade over a short, a middling and a long distance, and not at all.
    Regression near;
    Regression middle;
    Regression wide;
    Regression whole;
    /// The same with the nearest whole exponent.
    Regression rounded;
    /// Of a parabola, at the last position.
    double end_slope;
    double bend = 0;
    /// The distance of a point from the line through its neighbours: its median, and its mean near the end.
    double roughness = 0.05;
    double recent_roughness = 0.05;
    /// The correlation of successive such distances: negative for noise, and positive for a bend.
    double zigzag = 0;
    /// How far the last level lies above the least and below the greatest.
    double rise;
    double fall;
};

}  // namespace scalescout::modeler
