#pragma once

#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "report/plots/line_chart.hpp"

// What SVG and pgfplots have in common, so that a figure looks the same in both.

namespace scalescout::report {

/// The range and the ticks of an axis.
class ChartScale {
public:
    enum class Direction { x, y };

    ChartScale(const LineChart& chart, Direction direction);

    [[nodiscard]] bool shows(double value) const { return std::isfinite(value) && (!axis_.logarithmic || value > 0); }
    /// From 0 at the low end to 1 at the high end, beyond which nothing lies.
    [[nodiscard]] double share(double value) const;
    [[nodiscard]] double value_at(double share) const;
    [[nodiscard]] std::vector<double> ticks() const;

private:
    [[nodiscard]] double warp(double value) const { return axis_.logarithmic ? std::log10(value) : value; }
    [[nodiscard]] std::vector<double> uncrowded_ticks() const;

    const ChartAxis& axis_;
    double low_ = 0;
    double high_ = 1;
};

[[nodiscard]] std::string tick_text(double value);

/// The first line of each name, those of the series before the grey ones.
[[nodiscard]] std::vector<const ChartLine*> legend_of(std::span<const LineChart> charts);

/// As in "0072b2".
[[nodiscard]] std::string colour_of(const ChartLine& line, const std::vector<const ChartLine*>& legend);

/// The marks that are drawn: none on a line so dense that they would hide it.
[[nodiscard]] Marks marks_of(const ChartLine& line);

}  // namespace scalescout::report
