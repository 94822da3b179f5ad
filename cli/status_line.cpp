#include "cli/status_line.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "base/unicode.hpp"

namespace scalescout::cli {
namespace {

/// Some terminals give their width as 0.
constexpr std::size_t least_status_width = 40;

std::mutex terminal;
bool status_shown = false;

}  // namespace

bool has_status_line() {
    return isatty(STDERR_FILENO) != 0;
}

void show_status(std::string_view text) {
    if (winsize window{}; ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0) {
        const auto held = wipe_status();
        // A line that wraps could not be wiped.
        const auto width = std::max<std::size_t>(window.ws_col, least_status_width) - 1;
        std::fputs(with_escapes(text).substr(0, width).c_str(), stderr);
        status_shown = true;
    }
}

std::unique_lock<std::mutex> wipe_status() {
    std::unique_lock held(terminal);
    if (std::exchange(status_shown, false)) {
        std::fputs("\r\033[K", stderr);
    }
    return held;
}

void say(std::string_view line) {
    const auto held = wipe_status();
    std::fputs((with_escapes(line) + "\n").c_str(), stderr);
}

}  // namespace scalescout::cli
