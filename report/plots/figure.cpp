#include "report/plots/figure.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "base/option_name.hpp"
#include "base/text.hpp"

namespace scalescout::report {
namespace {

/// Values that span this factor get a log axis, unless the user says otherwise.
constexpr double least_logarithmic_span = 8;
/// Of an axis, at each end, so that no mark lies on the frame.
constexpr double axis_margin = 0.04;
/// An interval that reaches beyond this factor of its value is cut off, or it would flatten the rest.
constexpr double widest_drawn_interval = 3;

void check_axes(std::string_view axes) {
    if (!is_one_of(axes, "auto log linear log-x log-y")) {
        throw InputError(fmt::format("{} cannot be \"{}\". Choose from: auto, log, linear, log-x, log-y",
                                     option_name("axes"), axes));
    }
}

void fit_axis(ChartAxis& axis, std::vector<double> values, std::optional<bool> logarithmic) {
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    if (values.empty()) {
        return;
    }
    const bool suits_logarithms =
        std::ranges::min(values) > 0 && std::ranges::max(values) >= least_logarithmic_span * std::ranges::min(values);
    axis.logarithmic = !axis.low && std::ranges::max(values) > 0 && logarithmic.value_or(suits_logarithms);
    std::erase_if(values, [&](double value) { return axis.logarithmic && value <= 0; });
    const auto [least, most] = std::ranges::minmax(values);
    if (axis.logarithmic) {
        const double margin = std::pow(most / least, axis_margin);
        axis.low = least / margin;
        axis.high = most * margin;
    } else {
        axis.low = std::min(least, 0.0);
        axis.high = most + (axis_margin * (most - *axis.low));
        axis.ticks.clear();
    }
}

}  // namespace

std::vector<LineChart> with_axes(std::vector<LineChart> charts, std::string_view axes) {
    check_axes(axes);
    const auto is_log = [&](std::string_view alone) {
        return axes == "auto" ? std::nullopt : std::optional{axes == "log" || axes == alone};
    };
    for (auto& chart : charts) {
        std::vector<double> xs;
        std::vector<double> ys;
        for (const auto& line : chart.lines) {
            for (const auto& [x, y, low, high] : line.points) {
                xs.push_back(x);
                ys.insert(ys.end(), {y, y > 0 ? std::max(low, y / widest_drawn_interval) : low,
                                     y > 0 ? std::min(high, y * widest_drawn_interval) : high});
            }
        }
        fit_axis(chart.x, std::move(xs), is_log("log-x"));
        fit_axis(chart.y, std::move(ys), is_log("log-y"));
    }
    return charts;
}

void check_figure(const std::string& path, std::string_view axes) {
    check_axes(axes);
    if (!path.ends_with(".svg") && !path.ends_with(".tex")) {
        throw InputError(fmt::format("{} writes SVG or pgfplots, but \"{}\" ends in neither .svg nor .tex",
                                     option_name("figure"), path));
    }
}

std::string figure_text(const std::vector<LineChart>& charts, const std::string& path, std::string_view axes) {
    check_figure(path, axes);
    if (charts.empty()) {
        throw InputError(fmt::format("{}: there is nothing to draw", option_name("figure")));
    }
    constexpr std::size_t columns = 2;
    const auto fitted = with_axes(charts, axes);
    return path.ends_with(".svg") ? to_svg(fitted, columns) : to_pgfplots(fitted, columns);
}

}  // namespace scalescout::report
