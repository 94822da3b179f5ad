#pragma once

#include <scalescout/measurements.hpp>

#include <span>
#include <string>

namespace scalescout::modeler {

/// What the series says; failing that, whether its unit or name shows a rate, as `ns/day` and `throughput` do.
[[nodiscard]] bool higher_is_better(const Series& series);

/// Overrides that guess for the metrics of these names. Throws InputError for a name that no series has, or one in
/// both.
void set_directions(Measurements& measurements, std::span<const std::string> higher,
                    std::span<const std::string> lower);

}  // namespace scalescout::modeler
