#pragma once

#include <cstddef>
#include <functional>
#include <utility>

namespace scalescout::analysis {

/// While it lives, the loops that its thread starts tell it how far they are. It may throw, which ends the loop.
class LoopWatcher {
public:
    using Report = std::function<void(std::size_t done, std::size_t count)>;

    explicit LoopWatcher(Report report) : report_(std::move(report)), outer_(std::exchange(current(), &report_)) {}
    LoopWatcher(const LoopWatcher&) = delete;
    LoopWatcher& operator=(const LoopWatcher&) = delete;
    ~LoopWatcher() { current() = outer_; }

    /// For long work outside any loop: reports 0 of 0.
    static void poll() {
        if (const auto* report = current()) {
            (*report)(0, 0);
        }
    }

    /// The same for each of many quick steps, of which only a few report.
    static void poll(std::size_t step) {
        if (step % 4096 == 0) {
            poll();
        }
    }

    /// That of the calling thread; null if there is none.
    static const Report*& current();

private:
    Report report_;
    const Report* outer_;
};

/// From now on, no loop has more threads than this.
void limit_threads(int count);

/// Calls `work(i)` for every index on all threads, and rethrows the exception of the lowest index, if there is one.
/// Indices are handed out in order, and none after one has failed.
/// Within another loop of several indices it stays on its thread.
void for_each_index(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace scalescout::analysis
