#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "runner/progress/stamped_lines.hpp"
#include "runner/system/descriptor.hpp"

namespace scalescout::runner {

/// A standard stream of a program, which is read as it comes and copied to a file. To the program it is a terminal,
/// since the C library holds back what goes to a pipe or a file until it has some thousand bytes.
class FollowedStream {
public:
    /// Unless it `keeps_all`, the file gets only the first and the last megabytes. Throws if it cannot be written.
    FollowedStream(const std::filesystem::path& copy, bool keeps_all);

    /// For the program to write to.
    [[nodiscard]] int writing_end() const { return writing_.get(); }
    [[nodiscard]] int reading_end() const { return reading_.get(); }

    /// Adds what has come to `lines`, up to a bound. True if more may be waiting.
    bool read(StampedLines& lines, double seconds);
    /// The same for all that is left, once the program has ended. Completes the file.
    void read_last(StampedLines& lines, double seconds);

private:
    void copy(std::string_view bytes);

    Descriptor reading_;
    Descriptor writing_;
    std::ofstream copy_;
    /// How many more bytes go straight to the file. Later ones wait in `tail_`, whose oldest are dropped.
    std::size_t room_;
    std::string tail_;
    std::size_t dropped_ = 0;
};

}  // namespace scalescout::runner
