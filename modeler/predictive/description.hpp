#pragma once

#include <scalescout/model.hpp>

#include "modeler/predictive/posterior.hpp"

namespace scalescout::modeler {

/// The mean relative distance between a formula for the cost and the points.
[[nodiscard]] double misfit_of(const Formula& formula, const Observations& observations);

/// Fills in what a reader sees of the posterior: the formula, the regimes, the misfit and the noise.
void describe(Model& model, Posterior& posterior);

}  // namespace scalescout::modeler
