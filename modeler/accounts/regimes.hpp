#pragma once

#include <span>

#include "modeler/search/component.hpp"

namespace scalescout::modeler {

/// A formula of its own for each regime. `borders` rise, and each is the greatest value that lies before a change.
/// Those with no data on one side are passed over.
[[nodiscard]] Explanation explain_in_regimes(const Observations& observations, std::size_t parameter,
                                             std::span<const double> borders);

}  // namespace scalescout::modeler
