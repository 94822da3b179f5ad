#pragma once

#include <scalescout/fit.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace scalescout {

/// Everything that models are made from. A saved file holds this, and what the fit has found.
struct Fitting {
    Measurements measurements;
    /// Expressions in the parameters, such as `n^2/sqrt(p)`.
    std::vector<std::string> terms;
    std::vector<KnownChange> changes;
    /// Of the same code on other machines.
    std::vector<Fitting> priors;
    /// If this is a prior: the indices of the series whose models serve. Empty: all.
    std::vector<std::size_t> serving;
    std::vector<Assumption> assumptions;
};

/// Parses the terms and fits the priors. Throws InputError for a bad term.
[[nodiscard]] FitOptions options_of(const Fitting& fitting);

/// Writes the file whole or not at all. `models` are `fit(fitting.measurements, options_of(fitting))`.
void save(const std::filesystem::path& path, const Fitting& fitting, const std::vector<Model>& models);

struct LoadResult {
    Fitting fitting;
    /// As they were saved; from a file of version 1, fitted again.
    std::vector<Model> models;
    /// That they no longer predict what they did when they were saved, as after an upgrade.
    std::vector<std::string> warnings;
};

/// Throws InputError if the file is none that `save` wrote, is damaged, or is from a newer release.
[[nodiscard]] LoadResult load(const std::filesystem::path& path);

}  // namespace scalescout
