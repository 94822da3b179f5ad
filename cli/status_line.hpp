#pragma once

#include <mutex>
#include <string_view>

namespace scalescout::cli {

/// Whether stderr is a terminal, whose last line can say what is going on now.
[[nodiscard]] bool has_status_line();

/// Replaces that line, cut to the terminal's width. Does nothing without one.
void show_status(std::string_view text);

/// Wipes the line, and keeps it away while the result is held.
std::unique_lock<std::mutex> wipe_status();

/// Prints a line that stays to stderr, with control characters made visible.
void say(std::string_view line);

}  // namespace scalescout::cli
