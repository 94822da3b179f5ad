#pragma once

#include <scalescout/fit_options.hpp>

#include <span>
#include <vector>

#include "modeler/calibration/prior.hpp"

namespace scalescout::modeler {

/// `fit` with other priors, which must outlive the models. `series` are one of the measurements', or all.
[[nodiscard]] std::vector<Model> fit_with(const Calibration& calibration, const Measurements& measurements,
                                          std::span<const Series> series, const FitOptions& options);

}  // namespace scalescout::modeler
