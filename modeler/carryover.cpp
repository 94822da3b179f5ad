#include "modeler/carryover.hpp"

#include <algorithm>

#include "modeler/numeric/weights.hpp"

namespace scalescout::modeler {

Outline::Outline(const Posterior& old, std::size_t axis_count) {
    constexpr std::size_t most_components = 24;
    std::vector<double> weights;
    weights.reserve(old.components.size());
    for (const auto& component : old.components) {
        const auto known = [&](const Slot& slot) { return slot.axis < axis_count; };
        weights.push_back(std::ranges::all_of(component.hypothesis.used_slots(), known) ? component.probability : 0);
    }
    thin(weights, most_components);
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (weights[index] > 0) {
            components_.emplace_back(old.components[index]).probability = weights[index];
        }
    }
}

Response Outline::at(const Place& place) const {
    Responder respond(place);
    double total = 0;
    double logs = 0;
    double squares = 0;
    for (const auto& component : components_) {
        const auto response = component.stretch.holds(place.values) ? respond(component) : Response{};
        if (response.value > 0 && std::isfinite(response.value)) {
            const double log_value = std::log(response.value);
            const double own = std::asinh(response.loadings.norm() / response.value);
            total += component.probability;
            logs += component.probability * log_value;
            squares += component.probability * ((log_value * log_value) + (own * own) + response.departure_variance);
        }
    }
    const double mean = logs / total;
    return {.value = std::exp(mean), .departure_variance = std::max((squares / total) - (mean * mean), 0.0)};
}

Response Carryover::respond(Responder& responder, const Place& place, const Response& outlined) const {
    const double factor = outlined.value / (divisor ? formula_response(*divisor, place).value : 1);
    auto response = responder(dividend);
    response.value *= factor;
    response.loadings *= factor;
    response.departure_variance += outlined.departure_variance;
    return response;
}

}  // namespace scalescout::modeler
