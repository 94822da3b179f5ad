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

/// In points.
struct GridSize {
    /// Up to this, nodes are added between the stops.
    std::size_t ample = 0;
    /// Above this, stops lose their nodes.
    std::size_t most = 0;
};

/// `measurements` must hold a point.
[[nodiscard]] PredictionGrid make_grid(const Measurements& measurements, std::span<const Point> targets, GridSize size);

}  // namespace scalescout::answers
