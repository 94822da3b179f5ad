#include "base/threads.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <fstream>
#include <map>
#include <string>

namespace scalescout {
namespace {

std::optional<int> quota_with(const std::map<std::string, std::string>& files) {
    const auto root = std::filesystem::temp_directory_path() / ("scalescout-cgroup-" + std::to_string(getpid()));
    for (const auto& [name, text] : files) {
        std::filesystem::create_directories((root / name).parent_path());
        std::ofstream(root / name) << text;
    }
    const auto quota = cpu_quota(root);
    std::filesystem::remove_all(root);
    return quota;
}

}  // namespace

TEST_CASE("the tightest quota on the way to a process's control group counts") {
    CHECK(quota_with({{"proc/self/cgroup", "0::/user.slice/session.scope\n"},
                      {"sys/fs/cgroup/user.slice/cpu.max", "250000 100000\n"},
                      {"sys/fs/cgroup/user.slice/session.scope/cpu.max", "max 100000\n"}}) == 3);
    CHECK(quota_with({{"proc/self/cgroup", "5:cpuset:/\n4:cpu,cpuacct:/job\n"},
                      {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n"},
                      {"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_quota_us", "50000\n"},
                      {"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_period_us", "100000\n"}}) == 1);
    CHECK(quota_with({{"proc/self/cgroup", "4:cpuacct,cpu:/job\n"},
                      {"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_quota_us", "200000\n"},
                      {"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_period_us", "100000\n"}}) == 2);
    CHECK_FALSE(quota_with({{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/cpu.max", "max 100000\n"}}));
}

}  // namespace scalescout
