#include "base/threads.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <string>

#include "base/parallel.hpp"

namespace scalescout {
namespace {

/// Version 2 writes "QUOTA PERIOD" or "max PERIOD" in one file; version 1 has a file for each, and -1 for no quota.
double quota_in(const std::filesystem::path& group) {
    double quota = 0;
    double period = 0;
    if (std::ifstream both(group / "cpu.max"); both) {
        both >> quota >> period;
    } else {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0 ? quota / period : HUGE_VAL;
}

}  // namespace

std::optional<int> cpu_quota(const std::filesystem::path& root) {
    double least = HUGE_VAL;
    std::ifstream groups(root / "proc/self/cgroup");
    // Each line is "ID:CONTROLLERS:PATH". A login node sets the quota on the user's slice, above the session's group.
    for (std::string id, controllers, path;
         std::getline(groups, id, ':') && std::getline(groups, controllers, ':') && std::getline(groups, path);) {
        if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos) {
            continue;
        }
        // Some kernels list "cpuacct,cpu", and the folder is "cpu,cpuacct" all the same.
        for (const auto& mount : {controllers, std::string(controllers.empty() ? "" : "cpu,cpuacct")}) {
            auto group = root / "sys/fs/cgroup" / mount;
            least = std::min(least, quota_in(group));
            for (const auto& name : std::filesystem::path(path).relative_path()) {
                least = std::min(least, quota_in(group /= name));
            }
        }
    }
    return least < 1e6 ? std::optional(static_cast<int>(std::ceil(least))) : std::nullopt;
}

void heed_cpu_quota() {
    if (const auto quota = cpu_quota(); quota && std::getenv("OMP_NUM_THREADS") == nullptr) {
        analysis::limit_threads(*quota);
    }
}

}  // namespace scalescout
