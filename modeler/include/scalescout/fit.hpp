#pragma once

#include <scalescout/error.hpp>
#include <scalescout/fit_options.hpp>
#include <scalescout/measurements.hpp>
#include <scalescout/model.hpp>

#include <vector>

namespace scalescout {

/// Fits one model per series, in their order, on all threads; the series of one metric learn from each other.
/// Throws InputError if a parameter is negative or not finite. A series that cannot be modeled gives a model with
/// `error` set.
[[nodiscard]] std::vector<Model> fit(const Measurements& measurements, const FitOptions& options = {});

/// Fits one series, whose samples refer to the points of `measurements`, by itself.
[[nodiscard]] Model fit(const Measurements& measurements, const Series& series, const FitOptions& options = {});

}  // namespace scalescout
