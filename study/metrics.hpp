#pragma once

#include <scalescout/measurements.hpp>

#include <string>

#include "study/study.hpp"

namespace scalescout {

/// The study's metric, or else the time, or else the only one. Empty while nothing is measured. Throws InputError if
/// that leaves a doubt.
[[nodiscard]] std::string metric_to_predict(const Study& study, const Measurements& measured);

}  // namespace scalescout
