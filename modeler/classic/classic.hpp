#pragma once

#include <scalescout/measurements.hpp>
#include <scalescout/model.hpp>

#include <vector>

#include "modeler/classic/method.hpp"

/// Extra-P's published method: one term per parameter, picked from lines of points by cross-validated SMAPE with
/// unweighted least squares, and a single winner.
namespace scalescout::classic {

[[nodiscard]] Result search(const Measurements& measurements, const Series& series, const Options& options = {});

/// The result as a model without a posterior: evaluate its `formula`, or call `analysis::prediction_at`.
[[nodiscard]] Model fit(const Measurements& measurements, const Series& series, const Options& options = {});

/// One such model per series, in their order, on all threads.
[[nodiscard]] std::vector<Model> fit(const Measurements& measurements, const Options& options = {});

}  // namespace scalescout::classic
