#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace scalescout::answers {

struct GridAxis {
    double largest_measured = 0;
    /// Where the slider starts.
    double focus = 0;
    /// The slider's values, rising: measured ones, the targets' and some beyond.
    std::vector<double> stops;
    /// The values at which models are evaluated, rising. The page interpolates between them.
    std::vector<double> nodes;
};

/// The points at which a page stores each model's prediction: every combination of the axes' nodes.
struct PredictionGrid {
    std::vector<GridAxis> axes;
    /// The last parameter changes fastest.
    std::vector<Point> points;
};

/// `measurements` must hold a point. The grid has at most `most_points` points.
[[nodiscard]] PredictionGrid make_grid(const Measurements& measurements, std::span<const Point> targets,
                                       std::size_t most_points);

}  // namespace scalescout::answers
