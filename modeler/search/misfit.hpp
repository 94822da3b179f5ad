#pragma once

#include <span>
#include <vector>

#include "modeler/search/component.hpp"

namespace scalescout::modeler {

/// For each point, `ln(mean / formula)` by the leader whose stretch holds it; the relative error where the data is not
/// positive. Both shrink where a value is near the floor of its scale.
[[nodiscard]] std::vector<double> residuals_of(std::span<const Component> leaders, const Observations& observations);

/// The standard score of the correlation between the residuals of points that follow each other along a line.
[[nodiscard]] double neighbour_correlation(std::span<const double> residuals, const Observations& observations);

/// Roughly the standard normal score of the residuals' size, given the scatter of the repetitions.
[[nodiscard]] double lack_of_fit(const Scatter& residuals, const Scatter& within);

/// Whether the residuals of a formula are more than noise, so that a costlier search may pay.
[[nodiscard]] bool misfits(const Component& formula, const Observations& observations);

}  // namespace scalescout::modeler
