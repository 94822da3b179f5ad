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
    /// Rising. Those that would crowd are left out. Empty: round numbers.
    std::vector<double> ticks;
};

struct ChartPoint {
    double x = 0;
    double y = 0;
    /// The band around `y`, if it has one.
    double low = std::numeric_limits<double>::quiet_NaN();
    double high = std::numeric_limits<double>::quiet_NaN();
};

enum class Marks { filled, hollow, none };

struct ChartLine {
    std::string name;
    /// Points that the axes cannot show, such as NaN, are left out.
    std::vector<ChartPoint> points;
    /// For what was not measured, as a reference or a prediction. A dashed line has no filled marks.
    bool dashed = false;
    Marks marks = Marks::filled;
    /// Whether a line runs through the points.
    bool joined = true;
    /// For what belongs to no one series.
    bool grey = false;
};

struct LineChart {
    std::string title;
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartLine> lines;
};

/// A `tikzpicture` of the same, as wide as the text, for the package pgfplots.
[[nodiscard]] std::string to_pgfplots(std::span<const LineChart> charts, std::size_t columns);

/// One SVG document with a panel per chart and a shared legend. Lines of one name have one colour.
[[nodiscard]] std::string to_svg(std::span<const LineChart> charts, std::size_t columns = 3);
[[nodiscard]] std::string to_svg(const LineChart& chart);

}  // namespace scalescout::report
