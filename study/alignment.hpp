#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <optional>

#include "study/variants.hpp"

namespace scalescout {

/// Puts the log's parameters in the study's order, and drops those that the study lacks if they are constant. Throws
/// InputError if the parameters do not match otherwise.
[[nodiscard]] Measurements align(const Study& study, Measurements measured);

/// The same; also throws if the log does not tell the variants apart.
[[nodiscard]] Measurements align(const Variants& variants, Measurements measured);

/// The candidate at `point`, allowing for the rounding of a printed number.
[[nodiscard]] std::optional<std::size_t> find_candidate(const Study& study, const Point& point);

}  // namespace scalescout
