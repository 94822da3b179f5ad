#include "api/conversion.hpp"
#include "cli/dispatch.hpp"

namespace scalescout::cli {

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

}  // namespace scalescout::cli
