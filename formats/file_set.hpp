#pragma once

#include <filesystem>
#include <span>

#include "formats/detect.hpp"

namespace scalescout::formats {

/// One table from several files and folders, by the templates of `source.options` or else by each file's format.
[[nodiscard]] Content join_files(std::span<const std::filesystem::path> paths, Source& source);

/// Throws InputError, with the flags that may read the text of one or more logs.
[[noreturn]] void fail_as_unknown(std::string_view text, const Source& source);

}  // namespace scalescout::formats
