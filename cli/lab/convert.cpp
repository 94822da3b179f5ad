#include "api/conversion.hpp"
#include "api/options/reading.hpp"
#include "cli/command.hpp"
#include "formats/measurements/select.hpp"
#include "formats/read_as.hpp"
#include "synth/corpus/measurement_file.hpp"

namespace scalescout::cli {
namespace {

ReadResult read_with_hdf5(const std::string& path, const Arguments& arguments) {
    if (!formats::is_hdf5(path)) {
        return read_input(path, arguments);
    }
    ReadResult result{hdf5::read_measurements(path)};
    formats::select(result, path, read_options(arguments));
    return result;
}

int run_convert(const Arguments& arguments) {
    const bool to_hdf5 = output_format(arguments) == "hdf5";
    if (to_hdf5 && arguments.operands[1] == "-") {
        throw InputError("HDF5 cannot go to standard output. Name a file");
    }
    const auto input = read_with_hdf5(arguments.operands[0], arguments);
    if (!to_hdf5) {
        return present(converted(input, arguments), "text");
    }
    for (const auto& warning : input.warnings) {
        warn(warning);
    }
    for (const auto& warning : api::losses_in("hdf5", input.measurements)) {
        warn(warning);
    }
    hdf5::write_measurements(arguments.operands[1], input.measurements);
    return 0;
}

}  // namespace

Command convert_command() {
    auto command = on_terminal(api::convert_command());
    command.run = run_convert;
    return command;
}

}  // namespace scalescout::cli
