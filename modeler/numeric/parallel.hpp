#pragma once

#include <atomic>
#include <cstddef>
#include <exception>

namespace scalescout::analysis {

/// Calls `work(i)` for every index on all threads, and rethrows the exception of the lowest index, if there is one.
/// Indices are handed out in order, and none after one has failed.
template <class Work>
void for_each_index(std::size_t count, const Work& work) {
    std::exception_ptr failure;
    std::atomic failed_index = count;
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (std::size_t index = 0; index < count; ++index) {
        try {
            if (index < failed_index) {
                work(index);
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
