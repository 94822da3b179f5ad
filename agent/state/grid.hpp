#pragma once

#include <cstddef>
#include <vector>

#include "study/study.hpp"

namespace scalescout::agent {

/// A point's place among each parameter's values, counted from the smallest.
using Steps = std::vector<int>;

[[nodiscard]] Steps steps_of(const Study& study, const Point& point);

/// The logarithm of `value / other` for two values of a parameter. Both are shifted if the parameter may be zero.
[[nodiscard]] double log_ratio(const Study& study, std::size_t axis, double value, double other);

/// Where a value lies in a parameter's range on the scale of logarithms: 0 at the smallest value, 1 at the largest.
[[nodiscard]] double height_of(const Study& study, std::size_t axis, double value);

/// The study's values as seen from its targets. Distances are sums, over the parameters, of logarithms of ratios.
class Grid {
public:
    struct Axis {
        /// One per value.
        std::vector<double> places;
        std::vector<double> heights;
        /// To the farthest target.
        std::vector<double> gaps;
        /// The step nearest the targets.
        int nearest = 0;
        /// How far the targets lie beyond the values, as a height; 0 where they lie among them.
        double reach = 0;
        bool holds_targets = false;
    };

    explicit Grid(const Study& study);

    [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
    [[nodiscard]] double distance(const Steps& steps) const;
    [[nodiscard]] double distance(const Steps& steps, const Steps& other) const;
    /// From the line that holds each parameter at its target value, where that may be run and another must climb.
    [[nodiscard]] double off_line(const Steps& steps) const;

    /// A staircase along that line from the smallest values, on which the other parameters take turns.
    [[nodiscard]] const std::vector<Steps>& ladder() const { return ladder_; }
    /// A point's place on the ladder. Those beside it come after its end, the smallest first.
    [[nodiscard]] double rung(const Steps& steps) const;

private:
    std::vector<Axis> axes_;
    /// The parameters that the ladder holds still.
    std::vector<bool> held_;
    std::vector<Steps> ladder_;
};

}  // namespace scalescout::agent
