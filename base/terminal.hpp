#pragma once

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstddef>

namespace scalescout {

/// The characters in a line of the standard output, or a usual number if that is no terminal.
[[nodiscard]] inline std::size_t terminal_width() {
    constexpr std::size_t usual_width = 120;
    winsize window{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : usual_width;
}

}  // namespace scalescout
