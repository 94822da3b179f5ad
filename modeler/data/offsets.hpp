#pragma once

#include <span>

#include "modeler/data/observations.hpp"

// The runs of one point often share an allocation, and with it an offset that their scatter does not show.

namespace scalescout::modeler {

/// The offset's relative variance, from the series of one metric together. 0 unless they clearly show one.
[[nodiscard]] double offset_variance(std::span<const Observations* const> series);

/// Lowers what the repetitions of each point are worth.
void allow_for_offsets(Observations& observations, double variance);

}  // namespace scalescout::modeler
