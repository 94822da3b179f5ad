#pragma once

#include <scalescout/measurements.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "study/study.hpp"

namespace scalescout {

/// A name's letters and digits in lower case, so that "Wall time" is "wall_time".
[[nodiscard]] std::string folded(std::string_view text);

/// The metric that most plainly is the run time.
[[nodiscard]] std::optional<std::string> time_metric(const Measurements& measured);

/// The study's metric, or else the time, or else the only one. Empty while nothing is measured. Throws InputError if
/// that leaves a doubt.
[[nodiscard]] std::string metric_to_predict(const Study& study, const Measurements& measured);

}  // namespace scalescout
