#pragma once

#include <scalescout/measurements.hpp>

#include <optional>
#include <string>

namespace scalescout {

/// The metric that most plainly is the run time.
[[nodiscard]] std::optional<std::string> time_metric(const Measurements& measured);

}  // namespace scalescout
