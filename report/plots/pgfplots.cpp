#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "report/plots/chart_layout.hpp"
#include "report/plots/line_chart.hpp"
#include "report/text/table.hpp"

namespace scalescout::report {
namespace {

/// In widths of the text: what a panel's labels take beside it, and above and below it together.
constexpr double label_width = 0.125;
constexpr double label_height = 0.14;
constexpr double panel_aspect = 0.78;
/// How many letters of the legend fit across the text, and how many a line's sample takes.
constexpr std::size_t legend_letters = 104;
constexpr std::size_t sample_letters = 7;

std::string pgf_style(const ChartLine& line, const std::string& colour) {
    const auto marks = marks_of(line);
    return fmt::format("color=c{0}, {1}{2}, {3}", colour, !line.joined ? "only marks" : (line.grey ? "thin" : "thick"),
                       line.dashed ? ", dashed" : "",
                       marks == Marks::none
                           ? "mark=none"
                           : fmt::format("mark=*, mark size=1.4pt, mark options={{solid, thin, fill={}}}",
                                         marks == Marks::filled ? "c" + colour : "white"));
}

std::string pgf_line(const ChartLine& line, const std::string& colour, const ChartScale& x, const ChartScale& y) {
    std::string path;
    std::string band;
    for (const auto& point : line.points) {
        if (!x.shows(point.x) || !y.shows(point.y)) {
            continue;
        }
        // TeX overflows on what lies far outside an axis.
        const auto at = [&](double value) {
            return fmt::format("({:.7g},{:.6g}) ", point.x, y.value_at(y.share(value)));
        };
        path += at(point.y);
        if (!std::isnan(point.low) && !std::isnan(point.high)) {
            band = at(point.low) + band + at(point.high);
        }
    }
    auto text = band.empty() ? ""
                             : fmt::format(
                                   "\\addplot[forget plot, draw=none, fill=c{}, fill opacity=0.15] coordinates "
                                   "{{{}}} --cycle;\n",
                                   colour, band);
    return path.empty()
               ? text
               : text + fmt::format("\\addplot[forget plot, {}] coordinates {{{}}};\n", pgf_style(line, colour), path);
}

/// On a log axis pgfplots measures from 1, and TeX's lengths end at about 30 widths of the text. A range so far from 1
/// for its width looks much the same on a linear axis.
bool is_too_narrow_for_logarithms(const ChartScale& scale) {
    constexpr double most_widths = 30;
    const double low = std::log(scale.value_at(0));
    const double high = std::log(scale.value_at(1));
    return std::max(-low, high) > most_widths * (high - low);
}

std::string pgf_axis(char letter, const ChartAxis& axis, const ChartScale& scale) {
    const auto ticks = scale.ticks();
    std::vector<std::string> labels(ticks.size());
    std::ranges::transform(ticks, labels.begin(), tick_text);
    return fmt::format(
        "  {0}label={{{1}}}, {0}mode={2}, {0}min={3:.9g}, {0}max={4:.9g},\n  {0}tick={{{5:.9g}}}, "
        "{0}ticklabels={{{6}}},\n",
        letter, latex_text(axis.title), axis.logarithmic && !is_too_narrow_for_logarithms(scale) ? "log" : "normal",
        scale.value_at(0), scale.value_at(1), fmt::join(ticks, ","), fmt::join(labels, ","));
}

std::size_t legend_columns(const std::vector<const ChartLine*>& legend, double share_of_text) {
    std::size_t longest = 0;
    for (const auto* line : legend) {
        longest = std::max(longest, line->name.size());
    }
    return std::max<std::size_t>(static_cast<std::size_t>(share_of_text * legend_letters) / (longest + sample_letters),
                                 1);
}

}  // namespace

std::string to_pgfplots(std::span<const LineChart> charts, std::size_t columns) {
    columns = std::max<std::size_t>(std::min(columns, charts.size()), 1);
    const double pitch = columns == 1 ? 0.7 : 1.0 / static_cast<double>(columns);
    const double width = pitch - label_width;
    const auto legend = legend_of(charts);
    std::string text =
        "% Drawn by scalescout. Needs \\usepackage{pgfplots} and \\pgfplotsset{compat=1.16}.\n\\begin{tikzpicture}\n";
    for (const auto* line : legend) {
        const auto colour = colour_of(*line, legend);
        auto upper = colour;
        std::ranges::transform(upper, upper.begin(),
                               [](char c) { return c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c; });
        text += fmt::format("\\definecolor{{c{}}}{{HTML}}{{{}}}\n", colour, upper);
    }
    for (std::size_t index = 0; index < charts.size(); ++index) {
        const auto& chart = charts[index];
        const ChartScale x(chart, ChartScale::Direction::x);
        const ChartScale y(chart, ChartScale::Direction::y);
        const std::size_t row = index / columns;
        text += fmt::format(
            "\\begin{{axis}}[at={{({:.3f}\\linewidth,{:.3f}\\linewidth)}}, scale only axis, width={:.3f}\\linewidth, "
            "height={:.3f}\\linewidth,\n  font=\\footnotesize, tick label style={{font=\\scriptsize}}, scaled "
            "ticks=false, "
            "grid=major, grid style={{black!10}}, title={{{}}},\n{}{}"
            "  legend style={{at={{(0,0)}}, yshift=-7ex, anchor=north west, draw=none, "
            "/tikz/every even column/.append style={{column sep=1em}}}},\n  legend cell align=left, legend "
            "columns={}]\n",
            pitch * static_cast<double>(index % columns),
            -((panel_aspect * width) + label_height) * static_cast<double>(row), width, panel_aspect * width,
            latex_text(chart.title), pgf_axis('x', chart.x, x), pgf_axis('y', chart.y, y),
            legend_columns(legend, (pitch * static_cast<double>(columns)) - label_width));
        for (const auto& line : chart.lines) {
            text += pgf_line(line, colour_of(line, legend), x, y);
        }
        // The legend hangs below the first panel of the last row.
        for (const auto* line : index == (charts.size() - 1) / columns * columns ? legend : decltype(legend){}) {
            text += fmt::format("\\addlegendimage{{{}}}\\addlegendentry{{{}}}\n",
                                pgf_style(*line, colour_of(*line, legend)), latex_text(line->name));
        }
        text += "\\end{axis}\n";
    }
    return text + "\\end{tikzpicture}\n";
}

}  // namespace scalescout::report
