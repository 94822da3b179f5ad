#pragma once

#include <filesystem>
#include <string_view>

#include "runner/runs/run_folder.hpp"

// A template or a job script must hold the values of its variables while its run lasts, and no longer.

namespace scalescout::runner {

/// Writes a file in the run's folder. If the text refers to variables, it gets their values, and only its owner may
/// read it.
void write_with_values(const RunFolder& folder, const std::filesystem::path& file, std::string_view text);

/// Puts the names of the variables back into those files, but for one that the run has changed.
void remove_values(const RunFolder& folder);

}  // namespace scalescout::runner
