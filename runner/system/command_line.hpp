#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout::runner {

/// Besides letters and digits, what no shell takes for syntax.
inline constexpr std::string_view plain_marks = "_-+./:=,@%";

/// Splits a command into words at spaces, with quotes and backslashes as in a shell. Throws InputError on what only a
/// shell would understand, such as a pipe or `$HOME`.
[[nodiscard]] std::vector<std::string> split_command(std::string_view command);

/// Words as a shell would need them written.
[[nodiscard]] std::string shell_text(std::span<const std::string> words);

}  // namespace scalescout::runner
