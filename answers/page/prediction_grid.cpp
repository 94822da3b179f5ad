#include "answers/page/prediction_grid.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "base/order.hpp"

namespace scalescout::answers {
namespace {

constexpr std::size_t most_stops = 40;
constexpr std::size_t most_nodes = 64;

void make_distinct(std::vector<double>& values) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

GridAxis make_axis(const Measurements& measurements, std::span<const Point> targets, std::size_t parameter) {
    std::vector<double> measured;
    measured.reserve(measurements.points.size());
    for (const auto& point : measurements.points) {
        measured.push_back(point[parameter]);
    }
    make_distinct(measured);
    modeler::keep_evenly(measured, most_stops, 1);
    GridAxis axis{.largest_measured = measured.back(),
                  .focus = targets.empty() ? measured.back() : targets.front()[parameter],
                  .stops = measured};

    double reach = targets.empty() && measured.size() > 1 ? 8 * measured.back() : measured.back();
    for (const auto& target : targets.first(std::min(targets.size(), most_stops))) {
        axis.stops.push_back(target[parameter]);
        reach = std::max(reach, target[parameter]);
    }
    for (int doublings = 1; measured.back() > 0; ++doublings) {
        const double value = std::ldexp(measured.back(), doublings);
        if (value > reach || std::isinf(value)) {
            break;
        }
        axis.stops.push_back(value);
    }
    make_distinct(axis.stops);
    axis.nodes = axis.stops;
    return axis;
}

/// Drops the node that is missed least: one in a dense stretch first.
void drop_node(GridAxis& axis) {
    auto& nodes = axis.nodes;
    if (nodes.size() == 2) {
        nodes = axis.stops = {axis.focus};
        return;
    }
    std::size_t cheapest = 1;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i + 1 < nodes.size(); ++i) {
        const double gap = (nodes[i + 1] - nodes[i - 1]) / nodes[i + 1];
        const double loss = gap + (nodes[i] == axis.largest_measured ? 2 : 0) + (nodes[i] == axis.focus ? 4 : 0);
        if (loss < least) {
            least = loss;
            cheapest = i;
        }
    }
    nodes.erase(nodes.begin() + static_cast<std::ptrdiff_t>(cheapest));
}

/// Halves the widest gap of any axis, on a log scale. Returns false if no axis has room for a node.
bool add_node(std::vector<GridAxis>& axes, double points, double most_points) {
    std::vector<double>* widest = nullptr;
    std::size_t place = 0;
    double ratio = 1.01;
    for (auto& axis : axes) {
        auto& nodes = axis.nodes;
        const bool has_room =
            nodes.size() < most_nodes && points + (points / static_cast<double>(nodes.size())) <= most_points;
        for (std::size_t i = 1; has_room && i < nodes.size(); ++i) {
            if (const double own = nodes[i] / nodes[i - 1]; own > ratio && nodes[i - 1] > 0) {
                std::tie(widest, place, ratio) = std::tuple(&nodes, i, own);
            }
        }
    }
    if (widest != nullptr) {
        const auto above = widest->begin() + static_cast<std::ptrdiff_t>(place);
        widest->insert(above, std::sqrt(above[-1]) * std::sqrt(*above));
    }
    return widest != nullptr;
}

double combinations(const std::vector<GridAxis>& axes) {
    double count = 1;
    for (const auto& axis : axes) {
        count *= static_cast<double>(axis.nodes.size());
    }
    return count;
}

}  // namespace

PredictionGrid make_grid(const Measurements& measurements, std::span<const Point> targets, GridSize size) {
    PredictionGrid grid;
    for (std::size_t parameter = 0; parameter < measurements.parameters.size(); ++parameter) {
        grid.axes.push_back(make_axis(measurements, targets, parameter));
    }
    while (combinations(grid.axes) > static_cast<double>(std::max<std::size_t>(size.most, 1))) {
        drop_node(*std::max_element(grid.axes.rbegin(), grid.axes.rend(), [](const GridAxis& a, const GridAxis& b) {
            return a.nodes.size() < b.nodes.size();
        }));
    }
    while (add_node(grid.axes, combinations(grid.axes), static_cast<double>(std::min(size.ample, size.most)))) {
    }
    grid.points = {Point{}};
    for (const auto& axis : grid.axes) {
        std::vector<Point> longer;
        for (const auto& point : grid.points) {
            for (const double node : axis.nodes) {
                longer.emplace_back(point).push_back(node);
            }
        }
        grid.points = std::move(longer);
    }
    return grid;
}

}  // namespace scalescout::answers
