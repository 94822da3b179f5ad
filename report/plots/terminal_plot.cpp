#include "report/plots/terminal_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "report/text/table.hpp"

namespace scalescout::report {
namespace {

using answers::CellScale;
using answers::PlotSlice;

constexpr int plot_width = answers::TextChart::width;
constexpr int plot_height = 14;

std::string tick_label(double value) {
    return std::abs(value) >= 100 && std::abs(value) < 1e7 ? fmt::format("{:.0f}", value)
                                                           : fmt::format("{:.3g}", value);
}

std::string plot_heading(const Model& model, const PlotSlice& slice, std::size_t parameter, const CellScale& y) {
    auto heading =
        fmt::format("{}: {}{}{}", model.region, model.metric, model.unit.empty() ? "" : " in " + model.unit, y.note());
    for (const auto& [name, value] : model.categories) {
        heading += fmt::format(", {}={}", name, value);
    }
    for (std::size_t i = 0; i < slice.held.size(); ++i) {
        if (i != parameter) {
            heading += fmt::format(", {}={}", model.parameters[i], slice.held[i]);
        }
    }
    return printable(heading) + "\n";
}

std::string draw_plot(const answers::TextChart& chart) {
    const auto& [model, slice, parameter, x, curve] = chart;
    std::vector<double> values;
    std::ranges::transform(slice.samples, std::back_inserter(values), &std::pair<double, double>::second);
    std::ranges::transform(slice.estimates, std::back_inserter(values), &ChartPoint::y);
    double bottom = std::ranges::min(values);
    double top = std::ranges::max(values);
    for (const auto& at : curve) {
        if (std::isfinite(at.value)) {
            // A very wide interval is cut off, or it would flatten the measurements.
            bottom = std::min({bottom, at.value, std::max(at.low, at.value - std::abs(at.value) / 2)});
            top = std::max({top, at.value, std::min(at.high, at.value + std::abs(at.value))});
        }
    }
    const CellScale y(bottom, top, plot_height);

    std::vector<std::string> rows(plot_height, std::string(plot_width, ' '));
    const auto mark = [&](int column, int row, char symbol) {
        if (row >= 0 && row < plot_height && column >= 0 && column < plot_width) {
            rows[row][column] = symbol;
        }
    };
    for (int column = 0; column < plot_width; ++column) {
        for (int row = y.cell(curve[column].low); row <= y.cell(curve[column].high); ++row) {
            mark(column, row, ':');
        }
        mark(column, y.cell(curve[column].value), '-');
    }
    for (const auto& estimate : slice.estimates) {
        mark(x.cell(estimate.x), y.cell(estimate.y), '?');
    }
    for (const auto& [at, value] : slice.samples) {
        mark(x.cell(at), y.cell(value), 'o');
    }

    auto text = plot_heading(model, slice, parameter, y);
    for (int row = plot_height - 1; row >= 0; --row) {
        const bool labelled = row == 0 || row == plot_height / 2 || row == plot_height - 1;
        rows[row].erase(rows[row].find_last_not_of(' ') + 1);
        text += fmt::format("{:>9} |{}\n", labelled ? tick_label(y.value(row)) : "", rows[row]);
    }
    return text + fmt::format("{:>11}{:-<{}}\n{:11}{:<12}{:^{}}{:>12}\n\n", "+", "", plot_width, "",
                              tick_label(x.value(0)), printable(model.parameters[parameter]).append(x.note()),
                              plot_width - 24, tick_label(x.value(plot_width - 1)));
}

}  // namespace

std::string terminal_plots(std::span<const answers::TextChart> charts, double level) {
    std::string text;
    for (const auto& chart : charts) {
        text += draw_plot(chart);
    }
    const bool has_intervals =
        std::ranges::any_of(charts, [](const auto& chart) { return chart.model.posterior != nullptr; });
    const auto band = has_intervals ? fmt::format("   : {:g}% interval", 100 * level) : "";
    const bool has_estimates =
        std::ranges::any_of(charts, [](const auto& chart) { return !chart.slice.estimates.empty(); });
    return text.empty() ? text
                        : fmt::format("\n{}o measured{}   - model{}\n", text,
                                      has_estimates ? "   ? estimated from a short run" : "", band);
}

}  // namespace scalescout::report
