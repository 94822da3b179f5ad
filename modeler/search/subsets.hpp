#pragma once

#include <cstddef>
#include <vector>

#include "modeler/search/fitted.hpp"

namespace scalescout::modeler {

/// About `count` short sums of common terms with positive coefficients, the best first. Where data deviates from every
/// law, the search ends at odd exponents that fit the deviation; these are the plain laws that then compete with them.
/// The terms are those that differ from one of `leader`'s in a single parameter.
[[nodiscard]] std::vector<Fitted> best_subsets(const Observations& observations, const Fitted& leader,
                                               std::size_t count);

}  // namespace scalescout::modeler
