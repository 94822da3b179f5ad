#pragma once

#include <ATen/Parallel.h>
#include <omp.h>

namespace scalescout {

/// While it lives, libtorch works on the calling thread alone: its sums differ with the number of threads. Only for
/// targets that link libtorch.
class OneTorchThread {
public:
    OneTorchThread() {
        // libtorch sets OpenMP's thread count when a thread first uses it.
        at::get_num_threads();
        omp_set_num_threads(1);
    }
    OneTorchThread(const OneTorchThread&) = delete;
    OneTorchThread& operator=(const OneTorchThread&) = delete;
    ~OneTorchThread() { omp_set_num_threads(threads_); }

private:
    int threads_ = omp_get_max_threads();
};

}  // namespace scalescout
