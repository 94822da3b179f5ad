#pragma once

#include <span>
#include <string>

#include "answers/charts/text_charts.hpp"

namespace scalescout::report {

/// Draws measurements, model and interval in plain ASCII.
[[nodiscard]] std::string terminal_plots(std::span<const answers::TextChart> charts, double level);

}  // namespace scalescout::report
