#pragma once

#include <filesystem>
#include <string>

#include "formats/settings/settings.hpp"
#include "study/study.hpp"
#include "synth/scenario.hpp"

namespace scalescout::synth {

/// From the keys of a scenario file. Throws InputError with the file and line.
[[nodiscard]] Scenario scenario_from(const formats::Setting& file, const std::string& name);
[[nodiscard]] Scenario read_scenario(const std::filesystem::path& path);

/// The preset of that name, or else the TOML file.
[[nodiscard]] Scenario load_scenario(const std::string& preset_or_path);

/// The scenario as a file that `read_scenario` reads back.
[[nodiscard]] std::string to_toml(const Scenario& scenario);

/// The study as a study file. Combinations of values that are no candidates become constraints.
[[nodiscard]] std::string to_toml(const Study& study, const std::string& cores_rule);

}  // namespace scalescout::synth
