#pragma once

#include <scalescout/model.hpp>

#include <cstddef>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "modeler/predictive/stacking.hpp"

namespace scalescout::calibration {

/// A prediction whose answer is known.
struct Example {
    modeler::Extrapolation extrapolation;
    /// The true level, and its standard error.
    double truth = 0;
    double doubt = 0;
    /// The level that the ruler gives; only in the scored backtests.
    double ruler = 0;
    /// Against the other examples of its data set.
    double weight = 1;
};

/// Empty if the model has an error, or if the point lies within its data. `truth` is in the metric's own unit.
[[nodiscard]] std::optional<Example> example_of(const Model& model, const Point& point, double truth, double doubt);

/// Keeps the samples of `count` points, chosen as a study on a budget would: small ones more often than large ones.
void keep_few_points(Series& series, const std::vector<Point>& points, std::size_t count, Random& random);

}  // namespace scalescout::calibration
