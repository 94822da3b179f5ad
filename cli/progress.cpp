#include "cli/progress.hpp"

#include <fmt/format.h>

#include "cli/status_line.hpp"

namespace scalescout::cli {

Progress::Progress(std::string unit) : unit_(std::move(unit)) {}

Progress::~Progress() {
    wipe_status();
}

double Progress::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Progress::show(std::size_t done, std::size_t total) {
    done_at_start_ = done_at_start_.value_or(done);
    const double now = seconds();
    if (done == *done_at_start_ || now - shown_at_ < (has_status_line() ? 0.2 : 10)) {
        return;
    }
    shown_at_ = now;
    const double left = now * static_cast<double>(total - done) / static_cast<double>(done - *done_at_start_);
    const auto line = fmt::format("{} of {} {}, about {} left", done, total, unit_,
                                  left < 120 ? fmt::format("{:.0f} s", left) : fmt::format("{:.0f} min", left / 60));
    (has_status_line() ? show_status : say)(line);
}

}  // namespace scalescout::cli
