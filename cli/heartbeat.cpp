#include "cli/heartbeat.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <utility>

namespace scalescout::cli {
namespace {

std::mutex terminal;
bool line_shown = false;

void wipe_line() {
    if (std::exchange(line_shown, false)) {
        std::fputs("\r\033[K", stderr);
    }
}

}  // namespace

Heartbeat::Heartbeat()
    : watcher_([this](std::size_t done, std::size_t count) {
          if (count > 0) {
              done_ = done;
              count_ = count;
          }
      }) {
    if (isatty(STDERR_FILENO) != 0) {
        thread_ = std::jthread([this](const std::stop_token& stop) { beat(stop); });
    }
}

std::unique_lock<std::mutex> Heartbeat::pause() {
    std::unique_lock lock(terminal);
    wipe_line();
    return lock;
}

void Heartbeat::beat(const std::stop_token& stop) const {
    std::condition_variable_any alarm;
    std::unique_lock lock(terminal);
    for (int seconds = 1; !alarm.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); });
         ++seconds) {
        const auto share = done_ < count_ ? fmt::format(": {} of {}", done_.load(), count_.load()) : "";
        std::fputs(fmt::format("\r\033[Kworking for {} s{}", seconds, share).c_str(), stderr);
        line_shown = true;
    }
    wipe_line();
}

}  // namespace scalescout::cli
