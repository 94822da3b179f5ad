#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "api/arguments.hpp"

namespace scalescout::api {

/// Tells the observer how far a long job is: as its status if it has one, else as a line now and then.
class Progress {
public:
    Progress(Observer observer, std::string unit) : observer_(std::move(observer)), unit_(std::move(unit)) {}

    /// The time left is judged by the work done since the first call.
    void show(std::size_t done, std::size_t total);

    [[nodiscard]] double seconds() const;

private:
    Observer observer_;
    std::string unit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::optional<std::size_t> done_at_start_;
    double shown_at_ = 0;
};

}  // namespace scalescout::api
