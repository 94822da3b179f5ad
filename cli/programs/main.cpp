#include <scalescout/error.hpp>

#include <algorithm>

#include "api/conversion.hpp"
#include "api/extrap/extrap.hpp"
#include "api/studies/commands.hpp"
#include "cli/completion.hpp"
#include "cli/dispatch.hpp"
#include "cli/extrap/arguments.hpp"

namespace scalescout::cli {
namespace {

Command completion_command() {
    return {.name = "completion",
            .summary = "Print the completion script for bash, zsh or fish",
            .operands = {"SHELL"},
            .example = "source <(scalescout completion bash)",
            .run = [](const Arguments& arguments) {
                const auto& shell = arguments.operands.front();
                if (completion_script(shell).empty()) {
                    throw InputError("there is no completion for \"" + shell + "\". Choose from: bash, fish, zsh");
                }
                print(completion_script(shell));
                return 0;
            }};
}

Command convert_command() {
    auto command = on_terminal(api::convert_command());
    command.run = [here = command.run](const Arguments& arguments) {
        if (api::needs_hdf5(arguments)) {
            hand_over_to_lab();
        }
        return here(arguments);
    };
    return command;
}

Command extrap_command() {
    return {
        .name = "extrap",
        .summary = "Stand in for Extra-P, with its flags, its method and its output",
        .operands = {"FILE"},
        .example = "scalescout extrap --text input.txt --print '{callpath}: {model}'",
        .options = extrap_flags(),
        .run =
            [](const Arguments& words) { return present(api::extrap(parse_extrap_arguments(words.operands)), "text"); },
        .verbatim = true,
    };
}

}  // namespace
}  // namespace scalescout::cli

int main(int argc, char** argv) {
    using namespace scalescout::cli;
    std::vector commands{completion_command(), convert_command(), extrap_command()};
    for (const auto& table : {scalescout::api::questions(), scalescout::api::study_commands()}) {
        for (const auto& command : table) {
            commands.push_back(on_terminal(command));
        }
    }
    std::ranges::sort(commands, {}, &Command::name);
    return dispatch(Program::main, commands, {argv + 1, argv + argc});
}
