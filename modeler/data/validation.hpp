#pragma once

#include <scalescout/fit.hpp>

#include <string>

namespace scalescout::modeler {

/// Throws InputError for points or options with which no series can be fitted.
void validate(const Measurements& measurements, const FitOptions& options);

/// Why this one series cannot be fitted. Empty if it can.
[[nodiscard]] std::string fault_of(const Measurements& measurements, const Series& series);

}  // namespace scalescout::modeler
