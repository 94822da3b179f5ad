#include "cli/dispatch.hpp"
#include "cli/options/conversion.hpp"
#include "cli/options/input.hpp"
#include "formats/read_as.hpp"

namespace scalescout::cli {
namespace {

int run_convert(const Arguments& arguments) {
    if (output_format(arguments) == "hdf5" || formats::is_hdf5(arguments.operands[0])) {
        hand_over_to_lab();
    }
    write_converted(read_input(arguments.operands[0], arguments), arguments);
    return 0;
}

}  // namespace

Command convert_command() {
    return describe_convert(run_convert);
}

}  // namespace scalescout::cli
