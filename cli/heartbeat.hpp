#pragma once

#include <atomic>
#include <cstddef>
#include <stop_token>
#include <thread>

#include "base/parallel.hpp"

namespace scalescout::cli {

/// After a second, shows on a terminal that the command is at work, and how far its current loop is.
class Heartbeat {
public:
    Heartbeat();

private:
    void beat(const std::stop_token& stop) const;

    std::atomic<std::size_t> done_ = 0;
    std::atomic<std::size_t> count_ = 0;
    analysis::LoopWatcher watcher_;
    std::jthread thread_;
};

}  // namespace scalescout::cli
