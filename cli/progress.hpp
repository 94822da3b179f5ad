#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

namespace scalescout::cli {

/// Shows on stderr how far a long job is: in place on a terminal, else as a line now and then.
class Progress {
public:
    explicit Progress(std::string unit);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// The time left is judged by the work done since the first call.
    void show(std::size_t done, std::size_t total);

    [[nodiscard]] double seconds() const;

private:
    std::string unit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::optional<std::size_t> done_at_start_;
    double shown_at_ = 0;
};

}  // namespace scalescout::cli
