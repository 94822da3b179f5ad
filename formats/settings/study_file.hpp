#pragma once

#include <filesystem>

#include "formats/settings/study_parameters.hpp"
#include "study/variants.hpp"

namespace scalescout::formats {

/// Reads the part of a TOML study file that planning needs. Throws InputError with the file and line.
[[nodiscard]] Variants read_study(const std::filesystem::path& path);

/// The same for a file that has been parsed already.
[[nodiscard]] Variants study_from(const Setting& document, Purpose purpose = Purpose::prediction);

}  // namespace scalescout::formats
