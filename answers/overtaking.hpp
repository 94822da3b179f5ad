#pragma once

#include <scalescout/model.hpp>

#include <functional>
#include <optional>

namespace scalescout::analysis {

/// The model's prediction. A model that is one formula, as the classic modeler's are, has NaN for the interval.
[[nodiscard]] Prediction prediction_at(const Model& model, const Point& point, double level = 0.9);

/// Where `rising` passes `leader` on the way from `from` to `to`, along which every parameter changes by a steady
/// factor. Empty unless it is clearly behind at the start and clearly ahead at the end.
[[nodiscard]] std::optional<Point> overtaking_point(const Model& rising, const Model& leader, const Point& from,
                                                    const Point& to);
using Curve = std::function<double(const Point&)>;
[[nodiscard]] std::optional<Point> overtaking_point(const Curve& rising, const Curve& leader, const Point& from,
                                                    const Point& to);

}  // namespace scalescout::analysis
