#include <algorithm>

#include "api/conversion.hpp"
#include "api/lab/commands.hpp"
#include "api/options/reading.hpp"
#include "formats/measurements/select.hpp"
#include "formats/read_as.hpp"
#include "synth/corpus/measurement_file.hpp"

namespace scalescout::api {
namespace {

ReadResult read_with_hdf5(const std::string& path, const Arguments& arguments) {
    if (!formats::is_hdf5(path)) {
        return read_input(path, arguments);
    }
    ReadResult result{hdf5::read_measurements(path)};
    formats::select(result, path, read_options(arguments));
    return result;
}

Result run_convert(const Arguments& arguments) {
    const bool to_hdf5 = output_format(arguments) == "hdf5";
    if (to_hdf5 && arguments.operands[1] == "-") {
        throw InputError("HDF5 cannot go to standard output. Name a file");
    }
    const auto input = read_with_hdf5(arguments.operands[0], arguments);
    if (!to_hdf5) {
        return converted(input, arguments);
    }
    std::ranges::for_each(input.warnings, arguments.observer.warn);
    std::ranges::for_each(losses_in("hdf5", input.measurements), arguments.observer.warn);
    hdf5::write_measurements(arguments.operands[1], input.measurements);
    return {};
}

}  // namespace

Command convert_with_hdf5_command() {
    auto command = convert_command();
    command.answer = run_convert;
    return command;
}

}  // namespace scalescout::api
