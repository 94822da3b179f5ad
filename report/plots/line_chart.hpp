#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace scalescout::report {

struct ChartAxis {
    std::string title;
    bool logarithmic = false;
    /// Empty: taken from the data.
    std::optional<double> low;
    std::optional<double> high;
};

struct ChartPoint {
    double x = 0;
    double y = 0;
    /// The band around `y`, if it has one.
    double low = std::numeric_limits<double>::quiet_NaN();
    double high = std::numeric_limits<double>::quiet_NaN();
};

struct ChartLine {
    std::string name;
    /// Points that the axes cannot show, such as NaN, are left out.
    std::vector<ChartPoint> points;
    /// For a reference rather than a result.
    bool dashed = false;
};

struct LineChart {
    std::string title;
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartLine> lines;
};

/// One SVG document with a panel per chart and a shared legend. Lines of one name have one colour.
[[nodiscard]] std::string to_svg(std::span<const LineChart> charts, std::size_t columns = 3);
[[nodiscard]] std::string to_svg(const LineChart& chart);

}  // namespace scalescout::report
