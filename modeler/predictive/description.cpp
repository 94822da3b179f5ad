#include "modeler/predictive/description.hpp"

#include <algorithm>
#include <span>

namespace scalescout::modeler {
namespace {

/// Whether it outweighs the series' own runs a doubling beyond them.
bool other_machine_decides(const MachineRatio& other, const Surface& surface, std::size_t parameters) {
    Point beyond(parameters);
    std::ranges::transform(std::span(surface.observations().axes).first(parameters), beyond.begin(),
                           [](const auto& axis) { return 2 * axis.values.back(); });
    return other.weight(other.at(beyond), surface.at(beyond)) > 0.5 && surface.quality().exact < 0.5;
}

}  // namespace

void describe(Model& model, Posterior& posterior) {
    const auto& surface = *posterior.surface;
    const auto& observations = surface.observations();
    for (const auto& leader : surface.leaders()) {
        posterior.cost_formula = formula_of(leader, model.parameters, surface.formulas().user_terms());
        model.formula = posterior.in_metric(posterior.cost_formula, model.parameters);
        double share = 1;
        if (const auto& [parameter, after, last] = leader.stretch; surface.leaders().size() > 1) {
            const auto& axis = observations.axes[parameter];
            const auto first = std::ranges::upper_bound(axis.values, after) - axis.values.begin();
            const auto end = std::ranges::upper_bound(axis.values, last) - axis.values.begin();
            model.regimes.push_back({parameter, axis.values[first], axis.values[end - 1], model.formula});
            const auto inside =
                std::ranges::count_if(axis.places, [&](auto place) { return place >= first && place < end; });
            share = static_cast<double>(inside) / static_cast<double>(observations.size());
        }
        model.fit_error += share * leader.fit_error;
    }
    model.noise = surface.noise();
    if (posterior.other_machine && model.regimes.empty() &&
        other_machine_decides(*posterior.other_machine, surface, model.parameters.size())) {
        posterior.cost_formula = posterior.other_machine->formula();
        model.formula = posterior.in_metric(posterior.cost_formula, model.parameters);
    }
}

}  // namespace scalescout::modeler
