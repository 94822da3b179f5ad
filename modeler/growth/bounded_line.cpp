#include "modeler/growth/bounded_line.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/order.hpp"

namespace scalescout::analysis {
namespace {

/// A fall by less than this factor may be noise. A judgement.
constexpr double early_fall = 1.3;

/// Where all parameters rose together, as in weak scaling, their points are one line.
std::vector<std::vector<std::size_t>> lines_along(const modeler::Observations& observations, std::size_t parameter) {
    auto lines = observations.lines(parameter);
    const auto falls = [&](const auto& before, const auto& after) {
        return std::ranges::any_of(observations.varied, [&](std::size_t axis) {
            return observations.value(axis, after[0]) <= observations.value(axis, before[0]);
        });
    };
    if (lines.size() == observations.size() && observations.axes[parameter].varies() &&
        std::ranges::adjacent_find(lines, falls) == lines.end()) {
        lines = {modeler::order_by(lines.size(), [&](std::size_t at) { return observations.value(parameter, at); })};
    }
    for (auto& line : lines) {
        std::erase_if(line, [&](std::size_t at) { return observations.value(parameter, at) <= 0; });
    }
    std::erase_if(lines, [](const auto& line) { return line.size() < 2; });
    return lines;
}

}  // namespace

std::vector<double> BoundedLine::values(std::size_t parameter) const {
    std::vector<double> found(points.size());
    std::ranges::transform(points, found.begin(), [&](const Point& point) { return point[parameter]; });
    return found;
}

std::vector<BoundedLine> bounded_lines(const modeler::Observations& observations, const GrowthScreen& screen) {
    std::vector<BoundedLine> lines;
    for (const auto& members : lines_along(observations, screen.parameter)) {
        BoundedLine line;
        for (const auto member : members) {
            auto point = observations.at(member);
            if (const double bound = screen.bound(point); bound > 0 && std::isfinite(bound)) {
                line.members.push_back(member);
                line.points.push_back(std::move(point));
                line.bounds.push_back(bound);
            }
        }
        if (line.members.size() > 2 || (line.members.size() == 2 && !line.bound_rises())) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

void drop_early_fall(BoundedLine& line, const modeler::Observations& observations) {
    std::vector<double> levels(line.members.size());
    for (std::size_t at = 0; at < line.members.size(); ++at) {
        levels[at] = observations.scales[line.members[at]] / line.floor(at);
    }
    const double best = std::ranges::min(levels);
    std::ptrdiff_t dropped = 0;
    while (dropped + 3 < std::ssize(levels) && levels[dropped] > early_fall * best) {
        ++dropped;
    }
    line.members.erase(line.members.begin(), line.members.begin() + dropped);
    line.points.erase(line.points.begin(), line.points.begin() + dropped);
    line.bounds.erase(line.bounds.begin(), line.bounds.begin() + dropped);
}

const BoundedLine& leading_line(const std::vector<BoundedLine>& lines, const GrowthScreen& screen) {
    return *std::ranges::max_element(lines, {}, [&](const BoundedLine& line) {
        const auto& end = line.points.back();
        double distance = 0;
        for (std::size_t axis = 0; axis < screen.target.size(); ++axis) {
            distance += std::abs(std::log((end[axis] + 1e-30) / (screen.target[axis] + 1e-30)));
        }
        return std::tuple(line.members.size() > 2, end[screen.parameter], -distance);
    });
}

}  // namespace scalescout::analysis
