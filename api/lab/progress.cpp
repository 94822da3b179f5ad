#include "api/lab/progress.hpp"

#include <fmt/format.h>

namespace scalescout::api {

double Progress::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Progress::show(std::size_t done, std::size_t total) {
    done_at_start_ = done_at_start_.value_or(done);
    const double now = seconds();
    if (done == *done_at_start_ || now - shown_at_ < (observer_.show_status ? 0.2 : 10)) {
        return;
    }
    shown_at_ = now;
    const double left = now * static_cast<double>(total - done) / static_cast<double>(done - *done_at_start_);
    const auto line = fmt::format("{} of {} {}, about {} left", done, total, unit_,
                                  left < 120 ? fmt::format("{:.0f} s", left) : fmt::format("{:.0f} min", left / 60));
    (observer_.show_status ? observer_.show_status : observer_.say)(line);
}

}  // namespace scalescout::api
