#include "agent/state/grid.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::agent {

Steps steps_of(const Study& study, const Point& point) {
    Steps steps(point.size());
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
        const auto& values = study.values[axis];
        steps[axis] =
            static_cast<int>(std::lower_bound(values.begin(), values.end() - 1, point[axis]) - values.begin());
    }
    return steps;
}

double log_ratio(const Study& study, std::size_t axis, double value, double other) {
    const auto& values = study.values[axis];
    const double shift = values.front() > 0 ? 0 : values.size() > 1 ? values[1] : 1;
    const double floor = 1e-9 * (values.front() + shift);
    return std::log(std::max(value + shift, floor) / std::max(other + shift, floor));
}

double height_of(const Study& study, std::size_t axis, double value) {
    const auto& values = study.values[axis];
    if (values.size() < 2) {
        return 0;
    }
    return log_ratio(study, axis, value, values.front()) / log_ratio(study, axis, values.back(), values.front());
}

Grid::Grid(const Study& study) {
    for (std::size_t number = 0; number < study.values.size(); ++number) {
        const auto& values = study.values[number];
        auto& axis = axes_.emplace_back();
        for (const double value : values) {
            axis.places.push_back(log_ratio(study, number, value, values.front()));
            axis.heights.push_back(height_of(study, number, value));
            auto& gap = axis.gaps.emplace_back();
            for (const auto& target : study.targets) {
                gap = std::max(gap, std::abs(log_ratio(study, number, target[number], value)));
            }
        }
        axis.nearest = static_cast<int>(std::ranges::min_element(axis.gaps) - axis.gaps.begin());
        axis.holds_targets = true;
        for (const auto& target : study.targets) {
            axis.reach = std::max(axis.reach, height_of(study, number, target[number]) - 1);
            axis.holds_targets = axis.holds_targets && target[number] == values[axis.nearest];
        }
    }
    const bool all_hold = std::ranges::all_of(axes_, &Axis::holds_targets);
    Steps steps;
    std::vector<std::pair<double, std::size_t>> turns;
    for (const auto& axis : axes_) {
        held_.push_back(axis.holds_targets && !all_hold);
        const int stairs = held_.back() ? 0 : static_cast<int>(axis.places.size()) - 1;
        for (int stair = 0; stair < stairs; ++stair) {
            turns.emplace_back((stair + 0.5) / stairs, steps.size());
        }
        steps.push_back(held_.back() ? axis.nearest : 0);
    }
    std::ranges::sort(turns);
    ladder_.push_back(steps);
    for (const auto& turn : turns) {
        ++steps[turn.second];
        ladder_.push_back(steps);
    }
}

double Grid::distance(const Steps& steps) const {
    double sum = 0;
    for (std::size_t axis = 0; axis < steps.size(); ++axis) {
        sum += axes_[axis].gaps[steps[axis]];
    }
    return sum;
}

double Grid::distance(const Steps& steps, const Steps& other) const {
    double sum = 0;
    for (std::size_t axis = 0; axis < steps.size(); ++axis) {
        sum += std::abs(axes_[axis].places[steps[axis]] - axes_[axis].places[other[axis]]);
    }
    return sum;
}

double Grid::off_line(const Steps& steps) const {
    double sum = 0;
    for (std::size_t axis = 0; axis < steps.size(); ++axis) {
        sum += held_[axis] ? axes_[axis].gaps[steps[axis]] : 0;
    }
    return sum;
}

double Grid::rung(const Steps& steps) const {
    // Each rung is one step above the last.
    std::size_t climbed = 0;
    double size = 0;
    for (std::size_t axis = 0; axis < steps.size(); ++axis) {
        climbed += held_[axis] ? 0 : steps[axis];
        size += axes_[axis].places[steps[axis]];
    }
    return ladder_[climbed] == steps ? static_cast<double>(climbed) : static_cast<double>(ladder_.size()) + size;
}

}  // namespace scalescout::agent
