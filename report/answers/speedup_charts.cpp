#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <set>

#include "answers/results/sweep.hpp"
#include "base/option_name.hpp"
#include "report/answers/answers.hpp"
#include "report/answers/speedup_wording.hpp"
#include "report/plots/figure.hpp"

namespace scalescout::report {
namespace {

/// One column of the table, as a panel.
struct SpeedupView {
    std::string title;
    answers::Estimate answers::SpeedupRow::* column = nullptr;
    /// Ideally, the column goes with this power of the resources.
    double ideal_power = 0;
    double factor = 1;
};

SpeedupView view_named(const std::string& name, const answers::SpeedupSeries& series,
                       const answers::SpeedupResult& result) {
    using Row = answers::SpeedupRow;
    const bool weak = result.options.weak;
    if (name == "value" || name == "time") {
        return {metric_text(series.model), &Row::value, weak ? 0.0 : (series.model.higher_is_better ? 1.0 : -1.0)};
    }
    if (name == "speedup") {
        return {speedup_title(result), &Row::speedup, 1};
    }
    if (name == "efficiency") {
        return {"parallel efficiency (%)", &Row::efficiency, 0, 100};
    }
    if (name == "cost") {
        return {core_hours_title(series), &Row::core_hours, weak ? 1.0 : 0.0};
    }
    throw InputError(
        fmt::format("{} cannot be \"{}\". Choose from: value, speedup, efficiency, cost", option_name("panels"), name));
}

void add_speedup_lines(LineChart& chart, const answers::SpeedupSeries& series, const std::string& name,
                       const SpeedupView& view, std::size_t along) {
    ChartLine measured{.name = name};
    std::vector<ChartLine> predicted;
    const auto& rows = series.rows;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& [value, low, high] = rows[index].*view.column;
        const ChartPoint point{rows[index].at[along], view.factor * value,
                               view.factor * (std::isnan(low) ? value : low),
                               view.factor * (std::isnan(high) ? value : high)};
        if (rows[index].measured) {
            measured.points.push_back({point.x, point.y});
        }
        // A stretch of predictions starts and ends at the measured rows beside it.
        const bool follows = index > 0 && !rows[index - 1].measured;
        const bool precedes = index + 1 < rows.size() && !rows[index + 1].measured;
        const ChartLine stretch{.name = name, .dashed = true, .marks = Marks::hollow};
        if (!rows[index].measured || follows) {
            (predicted.empty() ? predicted.emplace_back(stretch) : predicted.back()).points.push_back(point);
        }
        if (rows[index].measured && precedes) {
            predicted.emplace_back(stretch).points.push_back(point);
        }
    }
    // The first line of a name stands in the legend, and the last lies on top.
    chart.lines.push_back({.name = name,
                           .dashed = measured.points.empty(),
                           .marks = measured.points.empty() ? Marks::hollow : Marks::filled});
    chart.lines.insert(chart.lines.end(), predicted.begin(), predicted.end());
    chart.lines.push_back(std::move(measured));
}

LineChart speedup_chart(const std::vector<const answers::SpeedupSeries*>& drawn, const SpeedupView& view,
                        const answers::SpeedupResult& result) {
    constexpr int ideal_steps = 24;
    const auto along = result.along;
    LineChart chart{.x = {along_title(result)}, .y = {view.title}};
    if (view.column == &answers::SpeedupRow::efficiency) {
        chart.y.low = 0;
    }
    std::set<double> sizes;
    // Series that start at one point share their ideal, which runs as far as the longest of them.
    std::map<std::pair<double, double>, double> ideals;
    for (const auto* series : drawn) {
        const auto& reference = series->rows[series->reference];
        auto& end = ideals[{reference.at[along], view.factor * (reference.*view.column).value}];
        end = std::max(end, series->rows.back().at[along]);
        for (const auto& row : series->rows) {
            sizes.insert(row.at[along]);
        }
    }
    for (const auto& [start, end] : ideals) {
        auto& ideal = chart.lines.emplace_back(ChartLine{.name = "ideal", .marks = Marks::none, .grey = true});
        for (const double x : analysis::steps_of({.first = start.first, .last = end}, ideal_steps)) {
            ideal.points.push_back({x, start.second * std::pow(x / start.first, view.ideal_power)});
        }
    }
    for (const auto* series : drawn) {
        add_speedup_lines(chart, *series, speedup_name(*series, along), view, along);
    }
    if (std::ranges::any_of(chart.lines, &ChartLine::dashed)) {
        chart.lines.push_back(prediction_key(result.options.level, Marks::hollow));
    }
    chart.x.ticks = {sizes.begin(), sizes.end()};
    return chart;
}

}  // namespace

std::vector<LineChart> speedup_charts(const answers::SpeedupResult& result, std::vector<std::string> panels) {
    if (panels.empty()) {
        panels = {result.options.weak ? "value" : "speedup", "efficiency"};
    }
    std::vector<const answers::SpeedupSeries*> drawn;
    for (const auto& series : result.series) {
        if (series.shown && drawn.size() < most_figure_series &&
            (drawn.empty() || metric_text(series.model) == metric_text(drawn[0]->model))) {
            drawn.push_back(&series);
        }
    }
    std::vector<LineChart> charts;
    for (std::size_t index = 0; index < panels.size() && !drawn.empty(); ++index) {
        const auto view = view_named(panels[index], *drawn[0], result);
        if (!std::isnan((drawn[0]->rows[0].*view.column).value)) {
            charts.push_back(speedup_chart(drawn, view, result));
        }
    }
    return charts;
}

}  // namespace scalescout::report
