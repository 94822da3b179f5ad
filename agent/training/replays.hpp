#pragma once

#include <scalescout/measurements.hpp>

#include <optional>
#include <vector>

#include "agent/training/task.hpp"

namespace scalescout::training {

/// Studies on one data set's real series, whose runs give what was recorded. Each is cut differently: it may have fewer
/// values or parameters, and its target lies beyond the values in some or all parameters, or among them. Empty if no
/// series has enough points for a study.
[[nodiscard]] std::optional<Source> replays_of(const Measurements& measured);

}  // namespace scalescout::training
