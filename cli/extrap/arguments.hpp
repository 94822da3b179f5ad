#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace scalescout::cli {

/// Extra-P's flags.
[[nodiscard]] std::vector<Option> extrap_flags();

/// Reads them as Extra-P does: a unique prefix stands for a flag, the last of a repeated flag holds, and `--options`
/// takes all the KEY=VALUE words after it.
[[nodiscard]] Arguments parse_extrap_arguments(const std::vector<std::string>& words);

}  // namespace scalescout::cli
