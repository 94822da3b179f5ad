#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "api/arguments.hpp"
#include "report/answers/document.hpp"

namespace scalescout::api {

struct Result {
    report::Document document;
    /// Writes the files that the options name. It is called after the answer is shown, which a failure must not lose.
    std::function<void()> write_files = [] {};
    /// If set, the input was bad, and the document shows how.
    std::string error;
};

/// All that a front end needs to offer a command.
struct Command {
    std::string name;
    std::string summary;
    /// Names of the operands: "FILE" is required, "[FILE]" optional, and "FILE..." takes one or more.
    std::vector<std::string> operands;
    std::string example;
    std::vector<Option> options;
    /// Throws InputError on bad input. It prints nothing.
    Result (*answer)(const Arguments&) = nullptr;
    /// If so, a front end adds no sign of life of its own, whose thread would also be in the way of a fork.
    bool shows_progress = false;
};

/// A result that is laid out already, in the format that the arguments ask for.
[[nodiscard]] Result printed(const Arguments& arguments, std::string text, std::function<void()> write_files = [] {});

/// One for each file in api/questions.
[[nodiscard]] std::vector<Command> questions();

/// Throws InputError if there is no such question, or if it lacks one of the options.
[[nodiscard]] Result answer(std::string_view question, const Arguments& arguments);

}  // namespace scalescout::api
