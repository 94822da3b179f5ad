#pragma once

#include <scalescout/measurements.hpp>

namespace scalescout::modeler {

/// What a metric's name and unit say of how it behaves.
enum class MetricKind { other, count, memory };

[[nodiscard]] MetricKind kind_of(const Series& series);

/// Whether it is a percentage whose values all lie between 0 and 100.
[[nodiscard]] bool is_bounded_percentage(const Series& series);

}  // namespace scalescout::modeler
