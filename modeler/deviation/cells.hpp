#pragma once

#include <cstddef>
#include <vector>

#include "modeler/data/observations.hpp"

namespace scalescout::modeler {

/// The points in at most `most` groups of neighbours, which are finest among the largest values. Each point stands
/// alone if there are no more than that.
[[nodiscard]] std::vector<std::vector<std::size_t>> cells_of(const Observations& observations, std::size_t most);

}  // namespace scalescout::modeler
