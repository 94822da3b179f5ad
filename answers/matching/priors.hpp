#pragma once

#include <scalescout/fit.hpp>

#include <string>
#include <vector>

namespace scalescout {

/// Another machine's measurements, which messages call `path`, for the parameters and series of `measured`; for every
/// series, while that has none. Throws InputError if the two have nothing in common.
[[nodiscard]] Measurements matched_prior(Measurements old, const std::string& path, const Measurements& measured,
                                         std::vector<std::string>& warnings);

/// Their models. A series that has none is left out, with a warning.
[[nodiscard]] std::vector<Model> fit_priors(const Measurements& matched, const std::string& path,
                                            const FitOptions& options, std::vector<std::string>& warnings);

/// Names the series that have no prior, if there are priors.
void add_missing_priors(const Measurements& measured, const FitOptions& options, std::vector<std::string>& warnings);

/// Names the series that contradict their prior, for commands that show no diagnostics of their own.
void add_dropped_priors(const std::vector<Model>& models, std::vector<std::string>& warnings);

}  // namespace scalescout
