#include "modeler/predictive/posterior.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

namespace scalescout::modeler {

Marginal Posterior::cost_at(const Point& point) const {
    auto marginal = surface->at(point);
    if (other_machine) {
        const auto carried = other_machine->at(point);
        const double weight = other_machine->weight(carried, marginal);
        const auto between = [&](double own, double other) {
            return std::pow(own, 1 - weight) * std::pow(other, weight);
        };
        marginal = {std::lerp(marginal.median, carried.median, weight), between(marginal.lower, carried.lower),
                    between(marginal.upper, carried.upper)};
    }
    return timeouts ? timeouts->raised(*surface, point, marginal) : marginal;
}

Marginal Posterior::at(const Point& point) const {
    const auto cost = cost_at(point);
    return reciprocal ? Marginal{-cost.median, cost.upper, cost.lower} : cost;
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
