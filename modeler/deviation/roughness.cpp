#include "modeler/deviation/roughness.hpp"

#include <algorithm>
#include <cmath>

#include "base/order.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_kinks = 192;
/// Of a jitter, a walk and a bend, where no three points lie on a line.
constexpr double unknown_roughness = 0.03;
/// Between close values, a zigzag would need a walk or a bend of any size. Beyond this one, it is jitter.
constexpr double greatest_roughness = 4;

}  // namespace

// A point at the share t of a span H lies off the chord with the variance H t (1 - t) under a walk, and
// H^3 t^2 (1 - t)^2 / 3 under a walk of the slope.
Roughness::Roughness(const Observations& observations, std::span<const double> residuals)
    : spikes_(observations.size(), INFINITY) {
    std::vector<std::pair<Kink, std::size_t>> found;
    auto parameters = observations.varied;
    std::erase_if(parameters, [&](auto parameter) { return observations.axes[parameter].assumed_power.has_value(); });
    for (std::size_t axis = 0; axis < parameters.size(); ++axis) {
        const auto parameter = parameters[axis];
        for (const auto& line : observations.lines(parameter)) {
            for (std::size_t at = 1; at + 1 < line.size(); ++at) {
                const double start = observations.coordinate(parameter, line[at - 1]);
                const double span = observations.coordinate(parameter, line[at + 1]) - start + 1e-9;
                const double t = (observations.coordinate(parameter, line[at]) - start) / span;
                const double off = residuals[line[at]] - std::lerp(residuals[line[at - 1]], residuals[line[at + 1]], t);
                const double per_walk = (span * t * (1 - t)) + 1e-9;
                found.push_back({{axis, off * off, per_walk, span * per_walk * per_walk / 3}, line[at]});
                spikes_[line[at]] = std::min(spikes_[line[at]], off * off);
            }
        }
    }
    std::ranges::replace(spikes_, INFINITY, 0);
    keep_evenly(found, most_kinks);
    kinks_.reserve(found.size());
    roots_.reserve(found.size() * parameters.size());
    for (const auto& [kink, point] : found) {
        kinks_.push_back(kink);
        for (const auto parameter : parameters) {
            const auto& axis = observations.axes[parameter];
            const double u = observations.coordinate(parameter, point) - axis.coordinate_at(axis.values.size() - 1);
            roots_.push_back(Coordinate::at(u).root);
        }
    }
}

// A kink counts as exp(-|u - u'|) along its own parameter, and as the square of that across it.
void Roughness::describe(Site& site) const {
    struct Sums {
        double square = 0;
        double per_walk = 0;
        double per_bend = 0;
        double count = 0;

        void add(const Kink& kink, double weight) {
            square += weight * kink.square;
            per_walk += weight * kink.per_walk;
            per_bend += weight * kink.per_bend;
            count += weight;
        }
        [[nodiscard]] double size(double per_unit) const {
            return per_unit > 0 ? std::min(std::sqrt(square / per_unit), greatest_roughness) : unknown_roughness;
        }
    };
    std::array<Sums, most_varied_parameters> near{};
    std::array<Sums, most_varied_parameters> all{};
    const double* root = roots_.data();
    for (const auto& kink : kinks_) {
        double weight = 1;
        for (std::size_t axis = 0; axis < site.dimensions; ++axis, ++root) {
            const double nearness = std::min(*root, site.axes[axis].root) / std::max(*root, site.axes[axis].root);
            weight *= axis == kink.axis ? nearness : nearness * nearness;
        }
        near[kink.axis].add(kink, weight * weight * weight * weight);
        all[kink.axis].add(kink, 1);
    }
    site.jitter = site.dimensions > 0 ? INFINITY : unknown_roughness;
    for (std::size_t axis = 0; axis < site.dimensions; ++axis) {
        const auto& own = near[axis];
        site.roughness[axis] = {static_cast<float>(own.size(own.per_walk)), static_cast<float>(own.size(own.per_bend)),
                                static_cast<float>(all[axis].size(all[axis].per_walk)),
                                static_cast<float>(all[axis].size(all[axis].per_bend))};
        site.jitter = std::min(site.jitter, own.size(own.count));
    }
}

}  // namespace scalescout::modeler
