#include "base/parallel.hpp"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <climits>
#include <exception>

namespace scalescout::analysis {
namespace {

std::atomic<int> thread_limit = INT_MAX;

}  // namespace

void limit_threads(int count) {
    thread_limit = count;
}

const LoopWatcher::Report*& LoopWatcher::current() {
    thread_local const Report* report = nullptr;
    return report;
}

void for_each_index(std::size_t count, const std::function<void(std::size_t)>& work) {
    if (count == 1 || omp_in_parallel() != 0) {
        for (std::size_t index = 0; index < count; ++index) {
            work(index);
        }
        return;
    }
    // Small enough to balance the threads, and large enough that neighbours seldom share a cache line.
    const auto batch = std::clamp<std::size_t>(count / 256, 1, 64);
    std::exception_ptr failure;
    std::atomic<std::size_t> failed_index = count;
#pragma omp parallel for schedule(dynamic, batch) if (count > 1) \
    num_threads(std::min(omp_get_max_threads(), thread_limit.load()))
    for (std::size_t index = 0; index < count; ++index) {
        try {
            if (index < failed_index.load(std::memory_order_relaxed)) {
                work(index);
                if (const auto* report = LoopWatcher::current()) {
                    (*report)(index + 1, count);
                }
            }
        } catch (...) {
#pragma omp critical(analysis_failure)
            if (index < failed_index) {
                failed_index = index;
                failure = std::current_exception();
            }
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace scalescout::analysis
