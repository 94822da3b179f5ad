#include <algorithm>

#include "answers/charts/charts.hpp"
#include "answers/charts/model_lines.hpp"
#include "answers/overtaking.hpp"
#include "answers/results/wording.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::answers {
namespace {

/// The series of each metric that have a model. The categories take turns, so that each has its leading regions.
std::vector<std::vector<std::size_t>> drawn_series(const FitResult& result) {
    std::vector<std::vector<std::size_t>> panels;
    for (std::size_t rank = 0; rank < most_figure_series; ++rank) {
        for (const auto& ranking : result.rankings) {
            if (rank >= ranking.size() || !result.regions[ranking[rank]].model.error.empty()) {
                continue;
            }
            const auto title_of = [&](std::size_t index) { return metric_text(result.regions[index].model); };
            const auto same =
                std::ranges::find(panels, title_of(ranking[rank]), [&](auto& one) { return title_of(one[0]); });
            auto& panel = same == panels.end() ? panels.emplace_back() : *same;
            if (panel.size() < most_figure_series) {
                panel.push_back(ranking[rank]);
            }
        }
    }
    panels.resize(std::min(panels.size(), most_figure_panels));
    return panels;
}

}  // namespace

std::vector<LineChart> fit_charts(const Measurements& measurements, const FitResult& result, std::size_t parameter) {
    std::vector<double> wanted(result.targets.size());
    std::ranges::transform(result.targets, wanted.begin(), [&](const Point& target) { return target[parameter]; });
    std::vector<LineChart> charts;
    for (const auto& panel : drawn_series(result)) {
        const auto held = chosen_slice(measurements, measurements.series[panel[0]], parameter, result.targets).held;
        LineChart chart{.title = values_text(result.parameters, held, parameter),
                        .x = {parameter_title(measurements, parameter)},
                        .y = {metric_text(result.regions[panel[0]].model)}};
        for (const auto index : panel) {
            const auto& model = result.regions[index].model;
            const auto slice =
                chosen_slice(measurements, measurements.series[index], parameter, {&held, 1}, result.level);
            const auto own_line =
                slice.held == held ? "" : ", " + values_text(result.parameters, slice.held, parameter);
            add_model_lines(
                chart, series_name(model, false) + own_line, slice, parameter,
                [&](const Point& point) { return analysis::prediction_at(model, point, result.level); },
                wanted.empty() ? HUGE_VAL : std::ranges::min(wanted), wanted.empty() ? 0 : std::ranges::max(wanted));
        }
        if (std::ranges::any_of(chart.lines, &ChartLine::dashed)) {
            chart.lines.push_back(prediction_key(result.level, Marks::none));
        }
        charts.push_back(std::move(chart));
    }
    return charts;
}

}  // namespace scalescout::answers
