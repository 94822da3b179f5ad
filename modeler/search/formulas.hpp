#pragma once

#include "modeler/search/component.hpp"

namespace scalescout::modeler {

/// The plausible formulas for all the points. The simple family comes first, and the richer one only where it misfits.
[[nodiscard]] Explanation weigh_formulas(const Observations& observations);

}  // namespace scalescout::modeler
