#include "modeler/predictive/posterior.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <scalescout/error.hpp>
#include "modeler/laws/wording.hpp"

namespace scalescout::modeler {

Marginal Posterior::cost_at(const Point& point, Surface::Forecast* forecast) const {
    auto marginal = surface->at(point, forecast);
    if (other_machine) {
        const auto carried = other_machine->at(point);
        const double weight = other_machine->weight(carried, marginal);
        const auto between = [&](double own, double other) {
            return std::pow(own, 1 - weight) * std::pow(other, weight);
        };
        marginal = {std::lerp(marginal.median, carried.median, weight), between(marginal.lower, carried.lower),
                    between(marginal.upper, carried.upper)};
    }
    marginal = timeouts ? timeouts->raised(*surface, point, marginal) : marginal;
    return parts.empty() ? marginal : at_least_parts(point, marginal);
}

// Each of the three quantiles is at least that of every part, and that of their sum with independent errors.
Marginal Posterior::at_least_parts(const Point& point, const Marginal& own) const {
    std::array ends{own.median - own.lower, own.median, own.median + own.upper};
    double sum = 0;
    double below = 0;
    double above = 0;
    const auto raise = [&](double low, double value, double high) {
        ends = {std::max(ends[0], link().level(low)), std::max(ends[1], link().level(value)),
                std::max(ends[2], link().level(high))};
    };
    for (const auto& part : parts) {
        const auto level = part->cost_at(point);
        const auto at = [&](double probability) { return part->link().value(level.quantile(probability)); };
        const double low = at(0.05);
        const double value = at(0.5);
        const double high = at(0.95);
        raise(low, value, high);
        sum += value;
        below = std::hypot(below, std::fmax(value - low, 0));
        above = std::hypot(above, std::fmax(high - value, 0));
    }
    raise(parts_weight * (sum - below), parts_weight * sum, parts_weight * (sum + above));
    return {ends[1], ends[1] - ends[0], ends[2] - ends[1], own.floor};
}

Marginal Posterior::at(const Point& point, Surface::Forecast* forecast) const {
    const auto cost = cost_at(point, forecast);
    auto marginal = reciprocal ? Marginal{-cost.median, cost.upper, cost.lower} : cost;
    marginal.ceiling = is_percentage ? link().level(100 - 1e-12) : INFINITY;
    return marginal;
}

Formula Posterior::formula_of(const Law& law, std::span<const std::string> parameters) const {
    const auto& laws = surface->findings().laws;
    return in_metric(modeler::formula_of(law, law.summands.back().regime, laws, parameters, surface->user_terms()),
                     parameters);
}

Formula Posterior::in_metric(const Formula& cost, std::span<const std::string> parameters) const {
    return reciprocal ? reciprocal_of(cost, parameters) : cost;
}

const Posterior& posterior_for(const Model& model, const Point& point) {
    if (!model.posterior) {
        throw InputError(fmt::format("there is no model of region \"{}\": {}", model.region, model.error));
    }
    if (point.size() != model.parameters.size()) {
        throw InputError(fmt::format("a point needs {} values, one per parameter, but this one has {}",
                                     model.parameters.size(), point.size()));
    }
    for (std::size_t parameter = 0; parameter < point.size(); ++parameter) {
        if (!std::isfinite(point[parameter]) || point[parameter] < 0) {
            throw InputError(fmt::format("cannot predict at {}={}: give a finite value that is not negative",
                                         model.parameters[parameter], point[parameter]));
        }
    }
    return *model.posterior;
}

}  // namespace scalescout::modeler
