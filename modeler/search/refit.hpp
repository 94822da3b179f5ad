#pragma once

#include <span>
#include <vector>

#include "modeler/search/component.hpp"
#include "modeler/search/search.hpp"

namespace scalescout::modeler {

/// Fits the finalists anew by QR, taking the formula as exact and the points as independent.
[[nodiscard]] Explanation refit(std::span<const Finalist> finalists, const Observations& observations,
                                const Likelihood& likelihood);

}  // namespace scalescout::modeler
