#pragma once

#include <scalescout/read.hpp>

#include <string>

#include "cli/command.hpp"

/// What `convert` is in both programs. Only scalescout-lab has HDF5.
namespace scalescout::cli {

[[nodiscard]] Command describe_convert(int (*run)(const Arguments&));

/// One of the choices of --to: as given, or else from the output's extension.
[[nodiscard]] std::string output_format(const Arguments& arguments);

/// Shows the warnings and writes the measurements in any format but HDF5.
void write_converted(const ReadResult& input, const Arguments& arguments);

}  // namespace scalescout::cli
