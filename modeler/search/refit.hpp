#pragma once

#include <optional>

#include "modeler/search/evidence.hpp"
#include "modeler/search/fitted.hpp"

namespace scalescout::modeler {

/// A smaller misfit is that of rounding.
inline constexpr double exact_misfit = 1e-5;

/// Fits by QR, with weights from the fitted values. Empty if the terms are not independent.
[[nodiscard]] std::optional<Fitted> refit(const Hypothesis& hypothesis, double log_prior,
                                          const Observations& observations, const Likelihood& likelihood);

/// With its free numbers, such as a base, to full precision. The search leaves them good enough for noisy data.
[[nodiscard]] Hypothesis polished(Hypothesis hypothesis, const Observations& observations);

/// Whether the data follows the formula without any noise.
[[nodiscard]] bool is_exact(const Fitted& formula, const Observations& observations);

/// The mean distance between `fitted` and the means, relative to the size of both.
[[nodiscard]] double mean_error(const Eigen::VectorXd& fitted, const Observations& observations);

}  // namespace scalescout::modeler
