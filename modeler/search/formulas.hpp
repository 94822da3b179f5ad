#pragma once

#include <vector>

#include "modeler/search/fitted.hpp"

namespace scalescout::modeler {

/// The formulas that are worth weighing. The first is the most probable one, were the errors independent. There are
/// none only if the values overflow. With a `breadth` of 0, that first one stands alone.
[[nodiscard]] std::vector<Fitted> plausible_formulas(const Observations& observations, std::size_t breadth);

/// Real codes settle into their law as they grow, so where a formula misfits, the smaller points count for less.
[[nodiscard]] Observations weighted_toward_end(Observations observations);

}  // namespace scalescout::modeler
