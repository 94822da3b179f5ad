#pragma once

#include <scalescout/read_options.hpp>

#include <string>

#include "api/command.hpp"

/// What `convert` is in both programs. Only scalescout-lab has HDF5.
namespace scalescout::api {

[[nodiscard]] Command convert_command();

[[nodiscard]] bool needs_hdf5(const Arguments& arguments);

/// One of the choices of --to: as given, or else from the output's extension.
[[nodiscard]] std::string output_format(const Arguments& arguments);

/// In any format but HDF5.
[[nodiscard]] Result converted(const ReadResult& input, const Arguments& arguments);

/// Warns of what that format cannot hold. Throws InputError where a run would be lost.
[[nodiscard]] std::vector<std::string> losses_in(const std::string& format, const Measurements& measured);

}  // namespace scalescout::api
