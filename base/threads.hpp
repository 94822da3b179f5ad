#pragma once

#include <filesystem>
#include <optional>

namespace scalescout {

/// How many cores' time the control groups of this process allow, rounded up; empty if they set no quota. `root` is
/// where /proc and /sys lie.
[[nodiscard]] std::optional<int> cpu_quota(const std::filesystem::path& root = "/");

/// Keeps parallel loops within that quota, unless OMP_NUM_THREADS is set. OpenMP heeds the affinity by itself.
void heed_cpu_quota();

}  // namespace scalescout
