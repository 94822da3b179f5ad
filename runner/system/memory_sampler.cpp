#include "runner/system/memory_sampler.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <vector>

#include "runner/system/clock.hpp"
#include "runner/system/files.hpp"

namespace scalescout::runner {
namespace {

constexpr double least_interval_seconds = 0.02;
constexpr double rest_per_work = 50;

std::vector<int> children_of(int id) {
    std::vector<int> children;
    std::error_code error;
    for (std::filesystem::directory_iterator task(fmt::format("/proc/{}/task", id), error), end; !error && task != end;
         task.increment(error)) {
        std::ifstream list(task->path() / "children");
        for (int child = 0; list >> child;) {
            children.push_back(child);
        }
    }
    return children;
}

/// With the daemons that this process has adopted. What a job script started before shares our session.
std::vector<int> descendants() {
    auto found = children_of(getpid());
    std::erase_if(found, [own = getsid(0)](int id) { return getsid(id) == own; });
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto children = children_of(found[next]);
        found.insert(found.end(), children.begin(), children.end());
    }
    return found;
}

double proportional_bytes(int id) {
    const auto rollup = file_content(fmt::format("/proc/{}/smaps_rollup", id)).value_or("");
    const auto line = rollup.find("\nPss:");
    return line != std::string::npos ? 1024 * std::strtod(rollup.c_str() + line + 5, nullptr) : 0;
}

void take_sample(ProcessSamples& samples) {
    const auto processes = descendants();
    double sum = 0;
    for (const int id : processes) {
        sum += processes.size() > 1 ? proportional_bytes(id) : 0;
        const auto name = file_content(fmt::format("/proc/{}/comm", id)).value_or("");
        samples.programs.insert(name.substr(0, name.find('\n')));
    }
    // A kernel that lists no children or sizes gives no sum.
    if (processes.size() == 1 || sum > 0) {
        samples.peak_bytes = std::max(samples.peak_bytes.value_or(0), sum);
    }
}

double thread_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + (1e-9 * static_cast<double>(time.tv_nsec));
}

}  // namespace

MemorySampler::MemorySampler() {
    samples_ = std::async(std::launch::async, [stop = stop_.get_future(), start = steady_seconds()] {
        ProcessSamples samples;
        double pause = least_interval_seconds;
        while (stop.wait_for(std::chrono::duration<double>(pause)) == std::future_status::timeout) {
            const double before = thread_seconds();
            take_sample(samples);
            pause = std::max(std::clamp((steady_seconds() - start) / 100, least_interval_seconds, 1.0),
                             rest_per_work * (thread_seconds() - before));
        }
        return samples;
    });
}

MemorySampler::~MemorySampler() {
    if (samples_.valid()) {
        stop_.set_value();
    }
}

ProcessSamples MemorySampler::finish() {
    stop_.set_value();
    return samples_.get();
}

}  // namespace scalescout::runner
