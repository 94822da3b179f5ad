#pragma once

#include <scalescout/measurements.hpp>
#include <scalescout/model.hpp>

#include <cstddef>
#include <span>
#include <string>

namespace scalescout::report {

/// Draws the few largest regions against one parameter in plain ASCII: measurements, model and interval, out to the
/// targets. The other parameters are held at the first target's values if those were measured, and else where
/// that parameter was measured most.
[[nodiscard]] std::string terminal_plots(const Measurements& measurements, std::span<const Model> models,
                                         std::size_t parameter, std::span<const Point> targets, double level);

}  // namespace scalescout::report
