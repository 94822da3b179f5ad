#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "formats/files/source.hpp"

namespace scalescout::formats {

[[nodiscard]] ReadResult read_as(const std::filesystem::path& path, const ReadOptions& options, const ReadMode& mode);

[[nodiscard]] ReadResult read_files(std::span<const std::filesystem::path> paths, const ReadOptions& options,
                                    const ReadMode& mode);

/// Reads a file that is in memory already; messages call it `name`.
[[nodiscard]] ReadResult read_bytes(std::string bytes, const std::string& name, const ReadOptions& options = {},
                                    const ReadMode& mode = {});

/// Throws InputError for a name that no `Scaling` has.
[[nodiscard]] Scaling scaling_named(std::string_view name);

/// Such a file is for scalescout-lab to read.
[[nodiscard]] bool is_hdf5(const std::filesystem::path& path);

}  // namespace scalescout::formats
