#pragma once

#include <vector>

#include "api/command.hpp"

namespace scalescout::api {

[[nodiscard]] Command init_command();
[[nodiscard]] Command plan_command();
[[nodiscard]] Command run_command();
[[nodiscard]] Command status_command();
[[nodiscard]] Command execute_command();

/// They may start processes, so only the program has them.
[[nodiscard]] inline std::vector<Command> study_commands() {
    return {init_command(), plan_command(), run_command(), status_command(), execute_command()};
}

}  // namespace scalescout::api
