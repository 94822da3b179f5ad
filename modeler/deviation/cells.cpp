// A k-d tree: the widest cell is halved along its widest parameter, until there are enough.

#include "modeler/deviation/cells.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace scalescout::modeler {

std::vector<std::vector<std::size_t>> cells_of(const Observations& observations, std::size_t most) {
    std::vector<std::vector<std::size_t>> cells;
    if (observations.size() <= most) {
        cells.reserve(observations.size());
        for (std::size_t point = 0; point < observations.size(); ++point) {
            cells.push_back({point});
        }
        return cells;
    }
    // By parameter and value: the logarithm of the distance from the largest one.
    std::vector<std::vector<double>> depths(observations.axes.size());
    for (const auto parameter : observations.varied) {
        const auto& axis = observations.axes[parameter];
        for (std::size_t place = 0; place < axis.values.size(); ++place) {
            depths[parameter].push_back(
                std::log1p(axis.coordinate_at(axis.values.size() - 1) - axis.coordinate_at(place)));
        }
    }
    const auto depth = [&](std::size_t parameter, std::size_t point) {
        return depths[parameter][observations.axes[parameter].places[point]];
    };
    struct Split {
        double width = 0;
        std::size_t parameter = 0;
        double middle = 0;
    };
    const auto split_of = [&](const std::vector<std::size_t>& cell) {
        Split widest;
        for (const auto parameter : observations.varied) {
            const auto [near, far] = std::ranges::minmax(cell, {}, [&](auto point) { return depth(parameter, point); });
            if (const double width = depth(parameter, far) - depth(parameter, near); width > widest.width) {
                widest = {width, parameter, depth(parameter, near) + (width / 2)};
            }
        }
        return widest;
    };
    cells.emplace_back(observations.size());
    std::iota(cells[0].begin(), cells[0].end(), 0);
    std::vector splits{split_of(cells[0])};
    while (cells.size() < most) {
        const auto split = std::ranges::max_element(splits, {}, &Split::width);
        if (split->width < 1e-9) {
            break;
        }
        auto& cell = cells[split - splits.begin()];
        const auto far = std::ranges::stable_partition(
            cell, [&](auto point) { return depth(split->parameter, point) < split->middle; });
        std::vector<std::size_t> rest(far.begin(), far.end());
        cell.resize(cell.size() - rest.size());
        *split = split_of(cell);
        splits.push_back(split_of(rest));
        cells.push_back(std::move(rest));
    }
    return cells;
}

}  // namespace scalescout::modeler
