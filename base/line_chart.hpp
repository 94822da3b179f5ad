#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace scalescout {

/// As many series as have colours that are easy to tell apart, and as many panels as fit a page.
inline constexpr std::size_t most_figure_series = 8;
inline constexpr std::size_t most_figure_panels = 6;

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

}  // namespace scalescout
