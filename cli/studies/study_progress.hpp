#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "runner/campaign.hpp"

namespace scalescout::cli {

[[nodiscard]] Option folder_option();

/// Where the study that is the first operand keeps its runs.
[[nodiscard]] std::filesystem::path study_folder_path(const Arguments& arguments);

/// Reports on stderr: a line per round and per run, and on a terminal one more that says what is going on now.
[[nodiscard]] runner::Listener progress_listener(const runner::Recipe& recipe);

/// Removes the line that says what is going on now.
void clear_progress();

/// `plan --format sbatch`: writes the scripts of the next round, and returns the commands that submit them.
[[nodiscard]] std::string sbatch_commands(const Arguments& arguments, const runner::RoundOptions& round);

}  // namespace scalescout::cli
