#include "api/extrap/extrap.hpp"
#include "cli/command.hpp"
#include "cli/extrap/arguments.hpp"

namespace scalescout::cli {

Command extrap_command() {
    return {
        .name = "extrap",
        .summary = "Run Extra-P's command line as it is, with its method and its output",
        .operands = {"FILE"},
        .example = "scalescout extrap --text input.txt --print '{callpath}: {model}'",
        .options = extrap_flags(),
        .run =
            [](const Arguments& words) { return present(api::extrap(parse_extrap_arguments(words.operands)), "text"); },
        .verbatim = true,
    };
}

}  // namespace scalescout::cli
