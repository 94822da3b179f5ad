#pragma once

#include <filesystem>

#include "study/study.hpp"

namespace scalescout::formats {

/// Reads the part of a TOML study file that planning needs. Throws InputError with the file and line.
[[nodiscard]] Study read_study(const std::filesystem::path& path);

}  // namespace scalescout::formats
