#pragma once

#include <span>

#include "modeler/data/observations.hpp"

// The runs of one point often share an allocation, and with it an offset that their scatter does not show.

namespace scalescout::modeler {

/// The runs of a point often share an offset, as they share an allocation. Its variance shows in the zigzag of all the
/// series of a metric, and makes repetitions worth less.
void allow_for_offsets(std::span<Observations* const> series);

}  // namespace scalescout::modeler
