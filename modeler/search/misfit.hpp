#pragma once

#include <span>
#include <vector>

#include "modeler/search/fitted.hpp"

namespace scalescout::modeler {

/// How far each mean lies from its fitted value, as a logarithm where the data is positive.
[[nodiscard]] std::vector<double> residuals_of(const Eigen::VectorXd& fitted, const Observations& observations);

/// What the residuals say of the relative variance of one run.
[[nodiscard]] Scatter scatter_of(std::span<const double> residuals, std::size_t terms,
                                 const Observations& observations);

/// Whether the residuals of a formula with so many terms are more than noise, so that a richer one may pay.
[[nodiscard]] bool misfits(std::span<const double> residuals, std::size_t terms, const Observations& observations);

/// Whether they are independent of each other, however large they are.
[[nodiscard]] bool are_noise(std::span<const double> residuals, std::size_t terms, const Observations& observations);

}  // namespace scalescout::modeler
