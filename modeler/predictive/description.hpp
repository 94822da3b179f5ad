#pragma once

#include <scalescout/model.hpp>

#include "modeler/predictive/posterior.hpp"

namespace scalescout::modeler {

/// Fills in what a reader sees of the posterior: the formula, the regimes, the misfit and the noise.
void describe(Model& model, Posterior& posterior);

}  // namespace scalescout::modeler
