#include "cli/heartbeat.hpp"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "cli/status_line.hpp"

namespace scalescout::cli {

Heartbeat::Heartbeat()
    : watcher_([this](std::size_t done, std::size_t count) {
          if (count > 0) {
              done_ = done;
              count_ = count;
          }
      }) {
    if (has_status_line()) {
        thread_ = std::jthread([this](const std::stop_token& stop) { beat(stop); });
    }
}

void Heartbeat::beat(const std::stop_token& stop) const {
    std::condition_variable_any alarm;
    std::mutex asleep;
    std::unique_lock lock(asleep);
    for (int seconds = 1; !alarm.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); });
         ++seconds) {
        const auto share = done_ < count_ ? fmt::format(": {} of {}", done_.load(), count_.load()) : "";
        show_status(fmt::format("working for {} s{}", seconds, share));
    }
    wipe_status();
}

}  // namespace scalescout::cli
