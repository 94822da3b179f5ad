#pragma once

#include <scalescout/fit_options.hpp>

#include <cstdint>
#include <span>
#include <vector>

#include "modeler/laws/laws.hpp"

namespace scalescout::modeler {

struct Proposal {
    /// Without the points that were set aside.
    Observations observations;
    /// There are none only if the values overflow.
    Laws laws;
    /// Indices into `Measurements::points`, rising: disturbed points within the data.
    std::vector<std::uint32_t> set_aside;
};

/// Searches for the laws that are worth weighing: plain ones, and those with an event where the residuals show one.
/// Where the user knows of changes, all laws have those regimes.
[[nodiscard]] Proposal propose_laws(Observations observations, std::span<const KnownChange> changes = {});

}  // namespace scalescout::modeler
