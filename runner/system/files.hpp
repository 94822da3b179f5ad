#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace scalescout::runner {

/// Empty if the file cannot be read.
[[nodiscard]] std::optional<std::string> file_content(const std::filesystem::path& path);

/// Seconds since 1970 on the file system's clock, which all machines that share it see alike.
struct FileTimes {
    double modified = 0;
    /// Of the content or the metadata. No program can set it back.
    double changed = 0;
};

/// Empty if there is no such file.
[[nodiscard]] std::optional<FileTimes> file_times(const std::filesystem::path& path);

/// Creates the file if need be, and returns the file system's time now. Throws if it cannot be written.
double touch(const std::filesystem::path& path);

/// Touches the file at a time later than that of every file written so far, however coarse the clock.
void touch_after_a_tick(const std::filesystem::path& path);

/// Whether a file system or a quota lacks room for a few more blocks in this folder.
[[nodiscard]] bool is_full(const std::filesystem::path& folder);

}  // namespace scalescout::runner
