#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>

#include "runner/progress/stamped_lines.hpp"

namespace scalescout::runner {

/// Gives what is written to a file from now on. The file may appear later, and may be added to, emptied or replaced.
class FollowedFile {
public:
    explicit FollowedFile(std::filesystem::path path);

    /// Adds all that is new to `lines`.
    void read(StampedLines& lines, double seconds);
    /// The same, once the writer has ended.
    void read_last(StampedLines& lines, double seconds);

private:
    std::filesystem::path path_;
    off_t offset_ = 0;
    /// The bytes just before the offset. If they have changed, the file was written anew.
    std::string anchor_;
    /// The time of change of what an earlier run left, until something new is read.
    std::optional<double> left_over_;
};

}  // namespace scalescout::runner
