#pragma once

#include <cstddef>
#include <vector>

#include "base/parallel.hpp"

namespace scalescout::training {

/// `work(0)` to `work(count - 1)`, worked out on all threads. An exception is passed on to the caller.
template <class Work>
[[nodiscard]] auto map_in_parallel(std::size_t count, const Work& work) {
    std::vector<decltype(work(count))> results(count);
    analysis::for_each_index(count, [&](std::size_t index) { results[index] = work(index); });
    return results;
}

}  // namespace scalescout::training
