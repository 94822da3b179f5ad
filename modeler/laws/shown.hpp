#pragma once

#include <cstddef>
#include <span>

#include "modeler/laws/response.hpp"

namespace scalescout::modeler {

/// The law to print. A probable law may leave much of the data to its deviation, so this one must also describe the
/// points, be plain, and come near `level`, the model's prediction at `beyond`.
[[nodiscard]] std::size_t law_to_show(const Laws& laws, std::span<const double> probabilities,
                                      const Observations& observations, const Point& beyond, double level);

/// With the coefficients that describe all the points, but for its odd ones. `places` are the measured ones.
[[nodiscard]] Law refitted(Law law, const Laws& laws, const Places& places, const Observations& observations);

/// The mean relative distance between the law as it is printed and the points, but for its odd ones.
[[nodiscard]] double misfit_of(const Law& law, const Laws& laws, const Places& places,
                               const Observations& observations);

}  // namespace scalescout::modeler
