#pragma once

#include <span>
#include <string>

#include "base/line_chart.hpp"

namespace scalescout::report {

/// A `tikzpicture` of the same, as wide as the text, for the package pgfplots.
[[nodiscard]] std::string to_pgfplots(std::span<const LineChart> charts, std::size_t columns);

/// One SVG document with a panel per chart and a shared legend. Lines of one name have one colour.
[[nodiscard]] std::string to_svg(std::span<const LineChart> charts, std::size_t columns = 3);
[[nodiscard]] std::string to_svg(const LineChart& chart);

}  // namespace scalescout::report
