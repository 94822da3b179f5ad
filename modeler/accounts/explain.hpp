#pragma once

#include "modeler/search/component.hpp"

namespace scalescout::modeler {

/// Weighs every account of a series by its evidence, with and without the points that seem disturbed.
[[nodiscard]] Explanation explain(const Observations& observations);

}  // namespace scalescout::modeler
