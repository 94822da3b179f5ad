#pragma once

#include <scalescout/measurements.hpp>

#include <string>

namespace scalescout::modeler {

/// Throws InputError for points with which no series can be fitted.
void check_points(const Measurements& measurements);

/// Why this one series cannot be fitted. Empty if it can.
[[nodiscard]] std::string fault_of(const Measurements& measurements, const Series& series);

}  // namespace scalescout::modeler
