#include "cli/options/conversion.hpp"
#include "cli/options/input.hpp"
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
        write_converted(input, arguments);
        return 0;
    }
    for (const auto& warning : input.warnings) {
        warn(warning);
    }
    hdf5::write_measurements(arguments.operands[1], input.measurements);
    return 0;
}

}  // namespace

Command convert_command() {
    return describe_convert(run_convert);
}

}  // namespace scalescout::cli
