#include "formats/tools/cut_names.hpp"

#include <algorithm>
#include <map>

namespace scalescout::formats {
namespace {

/// Repetitions rarely differ by half.
constexpr double least_gap_between_programs = 1.5;
/// sacct rounds to seconds, and a job takes a few to start.
constexpr double job_start_seconds = 5;

}  // namespace

std::vector<std::size_t> programs_by_time(std::span<const NamelessJob> jobs) {
    std::map<Labels, std::vector<std::size_t>> by_size;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        by_size[jobs[index].size].push_back(index);
    }
    std::vector<std::size_t> programs(jobs.size());
    std::map<std::size_t, std::size_t> sizes_with_groups;
    for (auto& [size, indices] : by_size) {
        std::ranges::sort(indices, {}, [&](std::size_t index) { return jobs[index].seconds; });
        std::size_t groups = 0;
        double gap_end = -1;
        for (const auto index : indices) {
            groups += jobs[index].seconds > gap_end ? 1 : 0;
            gap_end = (least_gap_between_programs * jobs[index].seconds) + job_start_seconds;
            programs[index] = groups;
        }
        ++sizes_with_groups[groups];
    }
    const auto usual = std::ranges::find_if(sizes_with_groups, [&](const auto& entry) {
        return entry.first > 1 && entry.second > 1 && 2 * entry.second > by_size.size();
    });
    if (usual == sizes_with_groups.end()) {
        return {};
    }
    for (const auto& [size, indices] : by_size) {
        if (programs[indices.back()] != usual->first) {
            std::ranges::for_each(indices, [&](std::size_t index) { programs[index] = 0; });
        }
    }
    return programs;
}

}  // namespace scalescout::formats
