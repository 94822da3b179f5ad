#include "api/extrap/extrap.hpp"
#include "cli/command.hpp"
#include "cli/extrap/arguments.hpp"

namespace scalescout::cli {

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

}  // namespace scalescout::cli
