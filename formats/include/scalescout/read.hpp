#pragma once

#include <scalescout/error.hpp>
#include <scalescout/measurements.hpp>
#include <scalescout/read_options.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace scalescout {

/// Reads a file or a folder of files; the format is detected from the content. Throws InputError on bad input.
[[nodiscard]] ReadResult read(const std::filesystem::path& path, const ReadOptions& options = {});

/// Reads several files and folders as one.
[[nodiscard]] ReadResult read_all(const std::vector<std::filesystem::path>& paths, const ReadOptions& options = {});

}  // namespace scalescout
