#include "modeler/predictive/timeouts.hpp"

#include <algorithm>

namespace scalescout::modeler {

// Given level > b, the quantile q is the old one at 1 - (1 - q) P(level > b).
Timeouts::Timeouts(const Surface& surface, std::span<const Failure> failures) {
    for (const auto& failure : failures) {
        if (failure.bound > 0) {
            const double level = surface.link().level(failure.bound);
            const auto before = surface.at(failure.point);
            // Mirrored, since probabilities near 0 have more digits than those near 1.
            const Marginal mirror{-before.median, before.upper + 1e-6, before.lower + 1e-6};
            const auto after = [&](double probability) {
                return std::max(-mirror.quantile((1 - probability) * mirror.below(-level)), level);
            };
            bounds_.push_back({failure.point, after(0.05) - before.quantile(0.05), after(0.5) - before.median,
                               after(0.95) - before.quantile(0.95), level - after(0.5)});
        }
    }
}

Marginal Timeouts::raised(const Surface& surface, const Point& point, Marginal marginal) const {
    const auto& observations = surface.observations();
    double low = marginal.median - marginal.lower;
    double high = marginal.median + marginal.upper;
    const auto plain = marginal;
    for (const auto& bound : bounds_) {
        auto nearer = point;
        double to_bound = 0;
        double to_constant = 0;
        for (const auto parameter : observations.parameters) {
            const auto& axis = observations.axes[parameter];
            const double there = bound.point[parameter];
            nearer[parameter] =
                std::clamp(point[parameter], std::min(axis.values.front(), there), std::max(axis.values.back(), there));
            to_bound += std::abs(axis.coordinate(nearer[parameter]) - axis.coordinate(there));
            to_constant += axis.varies() ? 0 : std::abs(axis.coordinate(nearer[parameter]) - axis.coordinate_at(0));
        }
        const double to_finished = observations.nearest(nearer).first + to_constant;
        const double way = to_bound == 0 ? 1 : to_finished / (to_finished + to_bound);
        // The upper end rises first and the lower end last, as they would for a cliff anywhere on the way.
        low = std::max(low, plain.median - plain.lower + (bound.low * std::pow(way, 8)));
        high = std::max(high, plain.median + plain.upper + (bound.high * std::sqrt(way)));
        marginal.median = std::max(marginal.median, plain.median + (bound.median * way));
        marginal.floor = point == bound.point ? plain.median + bound.median + bound.floor : marginal.floor;
    }
    marginal.lower = std::max(marginal.median - low, 0.0);
    marginal.upper = std::max(high - marginal.median, 0.0);
    return marginal;
}

}  // namespace scalescout::modeler
