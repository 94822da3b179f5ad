#pragma once

#include <scalescout/measurements.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout::runner {

/// Splits a command into words at spaces, with quotes and backslashes as in a shell. Throws InputError on what only a
/// shell would understand, such as a pipe or `$HOME`.
[[nodiscard]] std::vector<std::string> split_command(std::string_view command);

/// What reads the text that values are put into.
enum class Reader { program, shell };

/// Replaces each `{name}` by its value and `{env.NAME}` by that variable. `{{name}}` gives `{name}`; `${name}` and
/// other braces stay. Throws InputError on an unknown name, and on a value that a shell would take for syntax.
[[nodiscard]] std::string fill(std::string_view text, const Labels& values, Reader reader = Reader::program);

/// Fills word by word, so a value never becomes two arguments. The script of an `sh -c` is filled for a shell.
[[nodiscard]] std::vector<std::string> fill_command(std::span<const std::string> words, const Labels& values);

/// Words as a shell would need them written.
[[nodiscard]] std::string shell_text(std::span<const std::string> words);

}  // namespace scalescout::runner
