#pragma once

#include <algorithm>
#include <cmath>

#include "modeler/data/observations.hpp"

namespace scalescout::modeler {

/// The scale on which errors add up. A *level* is `ln(y)` for positive data, and otherwise `asinh(y / c)`, which is a
/// logarithm far from zero and a straight line through it.
class Link {
public:
    explicit Link(const Observations& observations)
        : least_scale_(std::ranges::min(observations.scales)),
          positive_(observations.positive),
          signed_(std::ranges::min(observations.means) < 0) {}

    /// A formula that has left the positive numbers, where the data has not, counts as far below all of the data.
    [[nodiscard]] double level(double value) const {
        constexpr double far_below = 1e-6;
        const double level =
            positive_ ? std::log(value > 0 ? value : far_below * least_scale_) : std::asinh(value / least_scale_);
        return std::clamp(level, -overflow, overflow);
    }
    [[nodiscard]] double value(double level) const {
        return positive_ ? std::exp(level) : least_scale_ * std::sinh(signed_ ? level : std::max(level, 0.0));
    }
    /// The change in the value per change in the level.
    [[nodiscard]] double scale(double value) const {
        return positive_ ? std::abs(value) : std::hypot(value, least_scale_);
    }

    /// A level whose value is infinite. Levels stay finite, so that they can be averaged.
    static constexpr double overflow = 1e4;

private:
    double least_scale_;
    bool positive_;
    bool signed_;
};

}  // namespace scalescout::modeler
