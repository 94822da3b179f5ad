#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "report/plots/chart_layout.hpp"
#include "report/plots/line_chart.hpp"

namespace scalescout::report {
namespace {

constexpr double panel_width = 400;
constexpr double panel_height = 320;
constexpr double legend_row = 20;

std::string svg_text(double x, double y, std::string_view text, std::string_view attributes = "") {
    auto element = fmt::format(R"(<text x="{:.1f}" y="{:.1f}" {}>)", x, y, attributes);
    for (const char letter : with_escapes(text)) {
        const bool markup = letter == '<' || letter == '>' || letter == '&';
        element += markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return element + "</text>\n";
}

/// Maps an axis's values to pixels.
struct PixelScale : ChartScale {
    double from = 0;
    double to = 0;

    [[nodiscard]] double operator()(double value) const { return std::lerp(from, to, share(value)); }
};

std::string stroke_of(const ChartLine& line, std::string_view colour) {
    return fmt::format(R"(fill="none" stroke="#{}" stroke-width="{}"{})", colour,
                       !line.joined ? 0 : (line.grey ? 1.2 : 2), line.dashed ? R"( stroke-dasharray="5 4")" : "");
}

std::string svg_mark(Marks marks, double x, double y, const std::string& colour) {
    return marks == Marks::none
               ? ""
               : fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.6" fill="#{}" stroke="#{}" stroke-width="1.2"/>)",
                             x, y, marks == Marks::filled ? colour : "ffffff", colour);
}

std::string draw_chart_line(const ChartLine& line, const std::string& colour, const PixelScale& x,
                            const PixelScale& y) {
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
        dots += svg_mark(marks_of(line), x(point.x), y(point.y), colour);
    }
    return fmt::format("<polygon points=\"{}\" fill=\"#{}\" opacity=\"0.15\"/><polyline points=\"{}\" {}/>{}\n", band,
                       colour, path, stroke_of(line, colour), dots);
}

std::string draw_panel(const LineChart& chart, const std::vector<const ChartLine*>& legend) {
    constexpr double left = 64;
    constexpr double right = panel_width - 18;
    constexpr double top = 32;
    constexpr double bottom = panel_height - 48;
    const PixelScale x{{chart, ChartScale::Direction::x}, left, right};
    const PixelScale y{{chart, ChartScale::Direction::y}, bottom, top};
    std::string grid;
    auto svg = svg_text((left + right) / 2, 20, chart.title, R"(font-weight="bold")");
    for (const double tick : x.ticks()) {
        grid += fmt::format("M{:.1f} {}V{}", x(tick), top, bottom);
        svg += svg_text(x(tick), bottom + 16, tick_text(tick));
    }
    for (const double tick : y.ticks()) {
        grid += fmt::format("M{} {:.1f}H{}", left, y(tick), right);
        svg += svg_text(left - 6, y(tick) + 4, tick_text(tick), R"(text-anchor="end")");
    }
    svg += fmt::format(R"(<path d="{}" stroke="#e4e4e4"/><path d="M{} {}V{}H{}" fill="none" stroke="#555"/>)", grid,
                       left, top, bottom, right);
    svg += svg_text((left + right) / 2, bottom + 36, chart.x.title);
    svg += svg_text(-(top + bottom) / 2, 14, chart.y.title, R"svg(transform="rotate(-90)")svg");
    for (const auto& line : chart.lines) {
        svg += draw_chart_line(line, colour_of(line, legend), x, y);
    }
    return svg;
}

}  // namespace

std::string to_svg(std::span<const LineChart> charts, std::size_t columns) {
    columns = std::max<std::size_t>(std::min(columns, charts.size()), 1);
    const auto legend = legend_of(charts);
    std::string body;
    for (std::size_t index = 0; index < charts.size(); ++index) {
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
        body += svg_mark(marks_of(*line), x + 11, y - 4, colour_of(*line, legend));
        body += svg_text(x + 27, y, line->name, R"(text-anchor="start")");
        x += length;
    }
    return fmt::format(
        "<svg class=\"scalescout\" xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} "
        "{1}\" "
        "font-family=\"sans-serif\" font-size=\"12\" text-anchor=\"middle\">\n"
        "<rect width=\"{0}\" height=\"{1}\" fill=\"white\"/>\n{2}</svg>\n",
        width, y + 14, body);
}

std::string to_svg(const LineChart& chart) {
    return to_svg(std::span(&chart, 1));
}

}  // namespace scalescout::report
