#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "runner/campaign.hpp"

namespace scalescout::cli {

/// Reports on stderr: a line per round and per run, and on a terminal one more that says what is going on now.
[[nodiscard]] runner::Listener progress_listener(const runner::Recipe& recipe);

/// Warns on stderr, unless the same has been said before.
void warn_once(const std::string& message);

/// `plan --format sbatch`: writes the scripts of the next round, and returns the commands that submit them.
[[nodiscard]] std::string sbatch_commands(const Arguments& arguments, const runner::RoundOptions& round);

}  // namespace scalescout::cli
