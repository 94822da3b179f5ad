#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace scalescout::formats {

/// One of the jobs whose names sacct has cut alike.
struct NamelessJob {
    Labels size;
    double seconds = 0;
};

/// Different programs show as separate groups of times at one size, where repetitions lie together. If most sizes have
/// the same number of groups, each job gets its group's number, from 1 for the fastest, or 0 at a size with another
/// number of groups. Empty if the times show one program.
[[nodiscard]] std::vector<std::size_t> programs_by_time(std::span<const NamelessJob> jobs);

}  // namespace scalescout::formats
