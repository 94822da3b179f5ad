#pragma once

#include <future>
#include <optional>
#include <set>
#include <string>

namespace scalescout::runner {

/// What was seen of the processes that a program started.
struct ProcessSamples {
    /// The largest sum of their proportional set sizes, which count a shared page once. Empty if the program ended
    /// before the first look. While there is only one process it is not read, since the kernel knows that one's peak.
    std::optional<double> peak_bytes;
    /// The names of their programs.
    std::set<std::string> programs;
};

/// Looks at the programs that this process has launched, from a thread of its own, which takes at most a fiftieth of a
/// core.
class MemorySampler {
public:
    MemorySampler();
    MemorySampler(const MemorySampler&) = delete;
    MemorySampler& operator=(const MemorySampler&) = delete;
    ~MemorySampler();

    /// May be called once.
    [[nodiscard]] ProcessSamples finish();

private:
    std::promise<void> stop_;
    std::future<ProcessSamples> samples_;
};

}  // namespace scalescout::runner
