#pragma once

#include <scalescout/measurements.hpp>

#include <filesystem>

#include "agent/training/task.hpp"
#include "synth/scenario.hpp"

namespace scalescout::training {

[[nodiscard]] Source cases_of(synth::Scenario scenario);

/// What the general policy learns from: the replays of real data sets, if any are given, each set as often as another;
/// the preset "field", which resembles them; and fewer of the presets "training" and "published".
[[nodiscard]] Source general_cases(std::vector<Source> replays = {});

/// The applications of an HDF5 corpus, drawn at random. Their runs are measured afresh.
[[nodiscard]] Source cases_in_corpus(const std::filesystem::path& path);

/// Applications like the measured ones: the same grid, about the same noise, and the plausible formulas of their
/// regions with other coefficients. `cores` names the parameter that multiplies the cost, if any does. Throws
/// InputError if the measurements give no grid or no usable formula.
[[nodiscard]] Source cases_like(const Measurements& measured, const std::optional<std::string>& cores);

}  // namespace scalescout::training
