#include "report/plots/line_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace scalescout::report {
namespace {

constexpr double panel_width = 400;
constexpr double panel_height = 320;
constexpr double legend_row = 20;
/// After Okabe and Ito, for readers who confuse red and green.
constexpr std::array line_colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00",
                                  "#56b4e9", "#000000", "#8c6d31", "#7f7f7f", "#6a3d9a"};

std::string svg_text(double x, double y, std::string_view text, std::string_view attributes = "") {
    auto element = fmt::format(R"(<text x="{:.1f}" y="{:.1f}" {}>)", x, y, attributes);
    for (const char letter : text) {
        const bool control = static_cast<unsigned char>(letter) < ' ';
        const bool markup = letter == '<' || letter == '>' || letter == '&';
        element += markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, control ? ' ' : letter);
    }
    return element + "</text>\n";
}

/// Maps an axis's values to pixels.
class ChartScale {
public:
    ChartScale(const ChartAxis& axis, std::vector<double> values, double from, double to)
        : logarithmic_(axis.logarithmic), from_(from), to_(to) {
        std::erase_if(values, [this](double value) { return !shows(value); });
        const auto [least, most] = values.empty() ? std::ranges::minmax({1.0, 1.0}) : std::ranges::minmax(values);
        low_ = warp(axis.low.value_or(least));
        high_ = warp(axis.high.value_or(most));
        if (high_ - low_ <= 1e-9 * std::abs(high_)) {
            const double reach = std::max(0.5, 0.1 * std::abs(low_));
            high_ = low_ + reach;
            low_ -= reach;
        }
    }

    [[nodiscard]] bool shows(double value) const { return std::isfinite(value) && (!logarithmic_ || value > 0); }

    [[nodiscard]] double operator()(double value) const {
        const double share = logarithmic_ && value <= 0 ? 0 : (warp(value) - low_) / (high_ - low_);
        return from_ + ((to_ - from_) * std::clamp(share, 0.0, 1.0));
    }

    [[nodiscard]] std::vector<double> ticks() const {
        if (!logarithmic_) {
            return round_values(low_, high_);
        }
        if (high_ - low_ < 0.7) {
            return round_values(std::pow(10, low_), std::pow(10, high_));
        }
        std::vector<double> ticks;
        const auto stride = static_cast<int>(std::ceil((high_ - low_) / 7));
        for (auto decade = static_cast<int>(std::floor(low_)); decade <= high_ + 1e-9; decade += stride) {
            for (const double digit : {1, 2, 5}) {
                const double place = decade + std::log10(digit);
                if ((digit == 1 || high_ - low_ < 2.5) && place >= low_ - 1e-9 && place <= high_ + 1e-9) {
                    ticks.push_back(std::pow(10, place));
                }
            }
        }
        return ticks;
    }

private:
    [[nodiscard]] double warp(double value) const { return logarithmic_ ? std::log10(value) : value; }

    static std::vector<double> round_values(double low, double high) {
        const double rough = (high - low) / 7;
        const double unit = std::pow(10, std::floor(std::log10(rough)));
        const double step = unit * (rough > 5 * unit ? 10 : rough > 2 * unit ? 5 : 2);
        std::vector<double> values;
        for (auto count = std::llround(std::ceil((low / step) - 1e-9)); count * step <= high + (step * 1e-9); ++count) {
            values.push_back(count * step);
        }
        return values;
    }

    bool logarithmic_;
    double from_;
    double to_;
    double low_ = 0;
    double high_ = 1;
};

std::string stroke_of(const ChartLine& line, std::string_view colour) {
    return fmt::format(R"(fill="none" stroke="{}" stroke-width="2"{})", colour,
                       line.dashed ? R"( stroke-dasharray="5 4")" : "");
}

std::string draw_chart_line(const ChartLine& line, std::string_view colour, const ChartScale& x, const ChartScale& y) {
    std::string path;
    std::string band;
    std::string dots;
    for (const auto& point : line.points) {
        if (!x.shows(point.x) || !y.shows(point.y)) {
            continue;
        }
        const auto at = [&](double value) { return fmt::format("{:.1f},{:.1f} ", x(point.x), y(value)); };
        path += at(point.y);
        if (!std::isnan(point.low) && !std::isnan(point.high)) {
            band = at(point.low) + band + at(point.high);
        }
        if (!line.dashed && line.points.size() <= 25) {
            dots +=
                fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.5" fill="{}"/>)", x(point.x), y(point.y), colour);
        }
    }
    return fmt::format("<polygon points=\"{}\" fill=\"{}\" opacity=\"0.15\"/><polyline points=\"{}\" {}/>{}\n", band,
                       colour, path, stroke_of(line, colour), dots);
}

const char* colour_of(const ChartLine& line, const std::vector<const ChartLine*>& legend) {
    const auto place = std::ranges::find(legend, line.name, &ChartLine::name) - legend.begin();
    return line_colours[static_cast<std::size_t>(place) % line_colours.size()];
}

std::string draw_panel(const LineChart& chart, const std::vector<const ChartLine*>& legend) {
    constexpr double left = 64;
    constexpr double right = panel_width - 18;
    constexpr double top = 32;
    constexpr double bottom = panel_height - 48;
    std::vector<double> xs;
    std::vector<double> ys;
    for (const auto& line : chart.lines) {
        for (const auto& point : line.points) {
            xs.push_back(point.x);
            ys.insert(ys.end(), {point.y, point.low, point.high});
        }
    }
    const ChartScale x(chart.x, std::move(xs), left, right);
    const ChartScale y(chart.y, std::move(ys), bottom, top);
    std::string grid;
    auto svg = svg_text((left + right) / 2, 20, chart.title, R"(font-weight="bold")");
    for (const double tick : x.ticks()) {
        grid += fmt::format("M{:.1f} {}V{}", x(tick), top, bottom);
        svg += svg_text(x(tick), bottom + 16, fmt::format("{:g}", tick));
    }
    for (const double tick : y.ticks()) {
        grid += fmt::format("M{} {:.1f}H{}", left, y(tick), right);
        svg += svg_text(left - 6, y(tick) + 4, fmt::format("{:g}", tick), R"(text-anchor="end")");
    }
    svg += fmt::format(R"(<path d="{}" stroke="#e4e4e4"/><path d="M{} {}V{}H{}" fill="none" stroke="#555"/>)", grid,
                       left, top, bottom, right);
    svg += svg_text((left + right) / 2, bottom + 36, chart.x.title);
    svg += svg_text(-(top + bottom) / 2, 18, chart.y.title, R"svg(transform="rotate(-90)")svg");
    for (const auto& line : chart.lines) {
        svg += draw_chart_line(line, colour_of(line, legend), x, y);
    }
    return svg;
}

}  // namespace

std::string to_svg(std::span<const LineChart> charts, std::size_t columns) {
    columns = std::max<std::size_t>(std::min(columns, charts.size()), 1);
    std::vector<const ChartLine*> legend;
    std::string body;
    for (std::size_t index = 0; index < charts.size(); ++index) {
        for (const auto& line : charts[index].lines) {
            if (std::ranges::count(legend, line.name, &ChartLine::name) == 0) {
                legend.push_back(&line);
            }
        }
        const std::size_t row = index / columns;
        body += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", (index % columns) * panel_width,
                            row * panel_height, draw_panel(charts[index], legend));
    }
    const std::size_t rows = (charts.size() + columns - 1) / columns;
    const double width = columns * panel_width;
    double x = 20;
    double y = (rows * panel_height) + 10;
    for (const auto* line : legend) {
        const double length = 44 + (7.0 * line->name.size());
        if (x > 20 && x + length > width) {
            x = 20;
            y += legend_row;
        }
        body += fmt::format(R"(<path d="M{} {}h22" {}/>)", x, y - 4, stroke_of(*line, colour_of(*line, legend)));
        body += svg_text(x + 27, y, line->name, R"(text-anchor="start")");
        x += length;
    }
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" "
        "font-family=\"sans-serif\" font-size=\"12\" text-anchor=\"middle\">\n"
        "<rect width=\"{0}\" height=\"{1}\" fill=\"white\"/>\n{2}</svg>\n",
        width, y + 14, body);
}

std::string to_svg(const LineChart& chart) {
    return to_svg(std::span(&chart, 1));
}

}  // namespace scalescout::report
