#include "runner/progress/stamped_lines.hpp"

namespace scalescout::runner {
namespace {

/// The rest of a line is dropped, so that output without line ends cannot fill the memory.
constexpr std::size_t longest_stamped_line = 4096;

}  // namespace

void StampedLines::add(std::string_view bytes, double seconds) {
    for (const char letter : bytes) {
        if (letter == '\n' || letter == '\r' || letter == '\b') {
            flush();
            is_bar_ = letter != '\n';
        } else if (line_.size() < longest_stamped_line) {
            line_ += letter;
            seconds_ = seconds;
        }
    }
}

void StampedLines::flush() {
    if (!line_.empty()) {
        take_(line_, seconds_);
    }
    line_.clear();
}

void StampedLines::cut_off() {
    if (is_bar_) {
        flush();
    }
}

}  // namespace scalescout::runner
