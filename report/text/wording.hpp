#pragma once

#include <scalescout/model.hpp>

#include <span>
#include <string>

#include "answers/results/wording.hpp"
#include "base/json_writer.hpp"

namespace scalescout::report {

/// Writes a point as an object.
void write_point(JsonWriter& json, std::span<const std::string> parameters, const Point& point);

/// Writes the fields that say what was measured: region, metric, and unit and categories where there are any.
void write_identity(JsonWriter& json, const Model& model);

/// Writes the fields value, low, high and run_high.
void write_prediction(JsonWriter& json, const Prediction& prediction);

}  // namespace scalescout::report
