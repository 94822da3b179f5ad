#include "api/lab/commands.hpp"
#include "cli/dispatch.hpp"

int main(int argc, char** argv) {
    using namespace scalescout::cli;
    std::vector<Command> commands;
    for (const auto& command : scalescout::api::lab_commands()) {
        commands.push_back(on_terminal(command, Program::lab));
    }
    return dispatch(Program::lab, commands, {argv + 1, argv + argc});
}
