#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/plots/line_chart.hpp"

namespace scalescout::report {

/// Chooses the scale and the range of each axis. `axes` is "auto", "log", "linear", "log-x" or "log-y". An axis whose
/// low end is set stays linear. Throws InputError for any other word.
[[nodiscard]] std::vector<LineChart> with_axes(std::vector<LineChart> charts, std::string_view axes);

/// Throws InputError unless the path ends in .svg or .tex and `axes` is known.
void check_figure(const std::string& path, std::string_view axes);

/// The content of that file.
[[nodiscard]] std::string figure_text(const std::vector<LineChart>& charts, const std::string& path,
                                      std::string_view axes);

}  // namespace scalescout::report
