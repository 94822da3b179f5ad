#include "modeler/predictive/description.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "modeler/laws/shown.hpp"
#include "modeler/laws/wording.hpp"
#include "modeler/search/refit.hpp"

namespace scalescout::modeler {
namespace {

/// Whether it outweighs the series' own runs a doubling beyond them.
bool other_machine_decides(const MachineRatio& other, const Surface& surface, std::size_t parameters) {
    Point beyond(parameters);
    std::ranges::transform(std::span(surface.observations().axes).first(parameters), beyond.begin(),
                           [](const auto& axis) { return 2 * axis.values.back(); });
    return other.weight(other.at(beyond), surface.at(beyond)) > 0.5 && !surface.findings().laws.exact;
}

/// The laws have no factor in a parameter that never varied, even if the user knows it.
Formula with_assumed_powers(Formula formula, const Observations& observations) {
    for (const auto parameter : observations.parameters) {
        const auto& axis = observations.axes[parameter];
        const double power = axis.varies() || axis.values[0] == 0 ? 0 : axis.assumed_power.value_or(0);
        for (auto& term : power == 0 ? std::span<Term>{} : formula.terms) {
            term.coefficient /= std::pow(axis.values[0], power);
            term.factors.push_back({.parameter = parameter, .power = power});
        }
    }
    return formula;
}

}  // namespace

double misfit_of(const Formula& formula, const Observations& observations) {
    Eigen::VectorXd values(observations.size());
    for (Eigen::Index point = 0; point < values.size(); ++point) {
        values[point] = formula(std::span<const double>(observations.at(point)).first(observations.parameters.size()));
    }
    return mean_error(values, observations);
}

void describe(Model& model, Posterior& posterior) {
    const auto& surface = *posterior.surface;
    const auto& observations = surface.observations();
    const auto& laws = surface.findings().laws;
    const auto& shown = surface.findings().shown;
    for (std::uint32_t regime = 0; regime <= shown.summands.back().regime; ++regime) {
        posterior.cost_formula =
            with_assumed_powers(formula_of(shown, regime, laws, model.parameters, surface.user_terms()), observations);
        model.formula = posterior.in_metric(posterior.cost_formula, model.parameters);
        if (shown.event == Event::regimes) {
            model.regimes.push_back(
                {laws.regime_parameter, laws.regimes[regime].first, laws.regimes[regime].last, model.formula});
        }
    }
    model.fit_error = misfit_of(shown, laws, Places(laws, observations), observations);
    model.noise = surface.noise();
    if (posterior.other_machine && model.regimes.empty() &&
        other_machine_decides(*posterior.other_machine, surface, model.parameters.size())) {
        posterior.cost_formula = posterior.other_machine->formula();
        model.formula = posterior.in_metric(posterior.cost_formula, model.parameters);
        model.fit_error = misfit_of(posterior.cost_formula, observations);
    }
}

}  // namespace scalescout::modeler
