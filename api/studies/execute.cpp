#include "runner/runs/execute.hpp"
#include "api/studies/commands.hpp"
#include "runner/runners.hpp"

namespace scalescout::api {

Command execute_command() {
    return {.name = "execute",
            .summary = "Carry out one prepared run (job scripts call this)",
            .operands = {"FOLDER"},
            .example = "scalescout execute study.runs/0007",
            .answer =
                [](const Arguments& arguments) {
                    const runner::RunFolder folder(std::filesystem::absolute(arguments.operands[0]));
                    const auto order = folder.order();
                    const auto job =
                        order ? runner::scheduler_named(order->runner).job() : std::make_unique<runner::Job>();
                    return Result{{.passed = runner::execute(folder, *job)}};
                },
            .shows_progress = true};
}

}  // namespace scalescout::api
