#include "modeler/data/observations.hpp"

#include <algorithm>
#include <cmath>

#include "base/order.hpp"
#include "base/random.hpp"

namespace scalescout::modeler {

Axis::Axis(const std::vector<double>& column) : values(column) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    values.shrink_to_fit();
    logs.resize(values.size());
    std::ranges::transform(values, logs.begin(), [](double value) { return std::log(value); });
    places.reserve(column.size());
    for (const double value : column) {
        places.push_back(static_cast<std::uint32_t>(std::ranges::lower_bound(values, value) - values.begin()));
    }
}

double Axis::coordinate(double value) const {
    if (values.front() > 0) {
        return std::log(std::max(value, 1e-6 * values.front()));
    }
    return std::log(value + (varies() ? values[1] : 1));
}

Point Observations::at(std::size_t point) const {
    Point result(axes.size());
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        result[axis] = value(axis, point);
    }
    return result;
}

Observations Observations::subset(std::span<const std::size_t> kept) const {
    Observations part{.parameters = parameters,
                      .within = within,
                      .offset_variance = offset_variance,
                      .positive = positive,
                      .kind = kind};
    const auto pick = [&](const auto& all, auto& some) {
        some.resize(kept.size());
        std::ranges::transform(kept, some.begin(), [&](std::size_t point) { return all[point]; });
    };
    pick(points, part.points);
    pick(means, part.means);
    pick(scales, part.scales);
    pick(repetitions, part.repetitions);
    if (!doubts.empty()) {
        pick(doubts, part.doubts);
    }
    std::vector<double> column(kept.size());
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        std::ranges::transform(kept, column.begin(), [&](std::size_t point) { return value(axis, point); });
        part.axes.emplace_back(column).counts_cores = axes[axis].counts_cores;
        part.axes.back().assumed_power = axes[axis].assumed_power;
    }
    std::ranges::copy_if(varied, std::back_inserter(part.varied), [&](auto axis) { return part.axes[axis].varies(); });
    return part;
}

std::vector<std::size_t> Observations::sample(std::size_t most) const {
    std::vector<std::size_t> kept(size());
    std::iota(kept.begin(), kept.end(), 0);
    if (size() <= most) {
        return kept;
    }
    Random(0).shuffle(kept);
    auto next = kept.begin();
    for (const auto parameter : varied) {
        const auto& places = axes[parameter].places;
        std::iter_swap(next, std::max_element(next, kept.end(), [&](auto a, auto b) { return places[a] < places[b]; }));
        ++next;
    }
    kept.resize(most);
    std::ranges::sort(kept);
    return kept;
}

std::vector<std::vector<std::size_t>> Observations::lines(std::size_t parameter) const {
    std::vector<std::uint64_t> keys(size());
    for (const auto other : varied) {
        for (std::size_t point = 0; other != parameter && point < size(); ++point) {
            keys[point] = (keys[point] * (axes[other].values.size() | 1U)) + axes[other].places[point];
        }
    }
    std::vector<std::vector<std::size_t>> found;
    for (const auto point : order_by(size(), [&](std::size_t index) { return keys[index]; })) {
        if (found.empty() || keys[found.back().front()] != keys[point]) {
            found.emplace_back();
        }
        found.back().push_back(point);
    }
    return found;
}

std::pair<double, std::size_t> Observations::nearest(const Point& place) const {
    std::vector<double> distances(size());
    for (const auto parameter : varied) {
        const double own = axes[parameter].coordinate(place[parameter]);
        for (std::size_t point = 0; point < size(); ++point) {
            distances[point] += std::abs(own - coordinate(parameter, point));
        }
    }
    const auto least = std::ranges::min_element(distances);
    return {*least, least - distances.begin()};
}

}  // namespace scalescout::modeler
