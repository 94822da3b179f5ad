#pragma once

// What a fit has found, in a file of saved models. With it, loading searches and weighs nothing, so neither a new
// search nor new priors move a prediction. A change to the kernels or to the drift needs a new version of the format.

#include <scalescout/saved.hpp>

#include <string>
#include <vector>

#include "formats/json/json.hpp"

namespace scalescout::formats {

/// The fields "learned" and "findings".
[[nodiscard]] std::string findings_fields(const std::vector<Model>& models);

/// From an object with those fields. Throws InputError if they do not suit the measurements.
[[nodiscard]] std::vector<Model> restored_models(const Json& json, const Measurements& measured,
                                                 const FitOptions& options);

}  // namespace scalescout::formats
