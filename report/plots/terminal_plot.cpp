#include "report/plots/terminal_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "answers/overtaking.hpp"
#include "report/plots/model_lines.hpp"
#include "report/text/table.hpp"

namespace scalescout::report {
namespace {

constexpr int plot_width = 64;
constexpr int plot_height = 14;
constexpr std::size_t most_plots_per_metric = 3;

/// Maps values to cells; logarithmic where they are positive and span a decade.
class CellScale {
public:
    CellScale(double least, double most, int cells)
        : logarithmic_(least > 0 && most >= 10 * least), first_(warp(least)), last_(warp(most)), cells_(cells) {
        if (last_ - first_ <= 1e-3 * std::abs(last_)) {
            const double margin = last_ == 0 ? 1 : 0.1 * std::abs(last_);
            first_ -= margin;
            last_ += margin;
        }
    }

    /// -1 or `cells` for a value outside the plot.
    [[nodiscard]] int cell(double value) const {
        const double place = (warp(value) - first_) / (last_ - first_) * (cells_ - 1);
        return std::isnan(place) ? -1 : static_cast<int>(std::lround(std::clamp<double>(place, -1, cells_)));
    }

    [[nodiscard]] double value(int cell) const {
        const double warped = std::lerp(first_, last_, static_cast<double>(cell) / (cells_ - 1));
        return logarithmic_ ? std::exp(warped) : warped;
    }

    [[nodiscard]] std::string_view note() const { return logarithmic_ ? " (log)" : ""; }

private:
    [[nodiscard]] double warp(double value) const { return logarithmic_ ? std::log(value) : value; }

    bool logarithmic_;
    double first_;
    double last_;
    int cells_;
};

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

std::string draw_plot(const Model& model, const PlotSlice& slice, std::size_t parameter, std::span<const Point> targets,
                      double level) {
    double left = slice.samples.front().first;
    double right = slice.samples.back().first * (targets.empty() ? 4 : 1);
    for (const auto& target : targets) {
        left = std::min(left, target[parameter]);
        right = std::max(right, target[parameter]);
    }
    const CellScale x(left, right, plot_width);

    const auto [lowest, highest] = std::ranges::minmax(slice.samples, {}, &std::pair<double, double>::second);
    double bottom = lowest.second;
    double top = highest.second;
    std::vector<Prediction> curve;
    auto point = slice.held;
    for (int column = 0; column < plot_width; ++column) {
        point[parameter] = std::max(x.value(column), 0.0);
        const auto& at = curve.emplace_back(analysis::prediction_at(model, point, level));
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

std::string terminal_plots(const Measurements& measurements, std::span<const Model> models, std::size_t parameter,
                           std::span<const Point> targets, double level) {
    std::map<std::string, std::vector<std::pair<double, std::size_t>>> sizes_by_metric;
    for (std::size_t i = 0; i < models.size(); ++i) {
        const auto& samples = measurements.series[i].samples;
        if (models[i].error.empty() && !samples.empty()) {
            const double size = targets.empty() ? std::ranges::max(samples, {}, &Sample::value).value
                                                : analysis::prediction_at(models[i], targets.front()).value;
            sizes_by_metric[models[i].metric].emplace_back(models[i].higher_is_better ? size : -size, i);
        }
    }
    std::string text;
    for (auto& [metric, sizes] : sizes_by_metric) {
        std::ranges::sort(sizes);
        sizes.resize(std::min(sizes.size(), most_plots_per_metric));
        for (const auto& [size, i] : sizes) {
            text += draw_plot(models[i], chosen_slice(measurements, measurements.series[i], parameter, targets),
                              parameter, targets, level);
        }
    }
    const bool has_intervals =
        std::ranges::any_of(models, [](const Model& model) { return model.posterior != nullptr; });
    const auto band = has_intervals ? fmt::format("   : {:g}% interval", 100 * level) : "";
    return text.empty() ? text : fmt::format("\n{}o measured   - model{}\n", text, band);
}

}  // namespace scalescout::report
