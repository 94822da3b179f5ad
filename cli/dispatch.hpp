#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace scalescout::cli {

/// Runs the command that `words` name and returns the exit code.
int dispatch(Program program, std::vector<Command> commands, const std::vector<std::string>& words);

/// Replaces this process with `scalescout-lab WORDS`, or with the same command line if `words` is empty.
[[noreturn]] void hand_over_to_lab(std::vector<std::string> words = {});

}  // namespace scalescout::cli
