#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "api/command.hpp"
#include "cli/warnings.hpp"

namespace scalescout::cli {

using api::Arguments;
using api::Option;

enum class Program { main, lab };

struct Command {
    /// One word, or two as in "bench search".
    std::string name;
    std::string summary;
    /// Names of the operands: "FILE" is required, "[FILE]" optional, and "FILE..." takes one or more.
    std::vector<std::string> operands;
    std::string example;
    std::vector<Option> options;
    /// Returns the exit code. An InputError that escapes gives 2, any other exception 1.
    std::function<int(const Arguments&)> run;
    /// Passes every word on as an operand, for a command with a grammar of its own.
    bool verbatim = false;
    bool shows_progress = false;
};

[[nodiscard]] Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

/// The command with its progress and its result on the terminal.
[[nodiscard]] Command on_terminal(const api::Command& command, Program program = Program::main);

/// Shows the warnings and the answer, writes the files, and gives the exit code.
[[nodiscard]] int present(const api::Result& result, std::string_view format);

/// Prints to stdout. Throws if the text cannot be written.
void print(std::string_view text);

}  // namespace scalescout::cli
