#include <algorithm>

#include "answers/charts/charts.hpp"
#include "answers/charts/model_lines.hpp"
#include "answers/questions.hpp"
#include "answers/results/wording.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::answers {
namespace {

void add_contest_charts(std::vector<LineChart>& charts, const Contest& contest, const ContestResult& result,
                        const Measurements& measurements) {
    const auto along = result.along;
    const auto& options = result.options;
    const auto& base = contest.variants.front();
    const auto line = chosen_slice(measurements, measurements.series[base.series[0]], along, options.at);
    analysis::Sweep sweep{line.held, along, line.first(), line.last()};
    for (const auto& point : options.at) {
        sweep.last = std::max(sweep.last, point[along]);
    }
    for (const auto& crossover : contest.crossovers) {
        sweep.last = sweep.at(crossover.at[along]) == crossover.at ? std::max(sweep.last, crossover.high) : sweep.last;
    }
    const auto held = values_text(measurements.parameters, line.held, along);
    LineChart values{.title = series_name(contest.model, false) + (held.empty() ? "" : ", " + held),
                     .x = {parameter_title(measurements, along)},
                     .y = {metric_text(contest.model)}};
    LineChart ratios{.x = values.x, .y = {"cost over that of " + contest.names[0]}};
    for (std::size_t index = 0; index < std::min(contest.variants.size(), most_figure_series); ++index) {
        const auto& variant = contest.variants[index];
        PlotSlice slice{line.held};
        for (const auto& [point, mean] : variant.means) {
            if (sweep.at(point[along]) == point) {
                slice.samples.emplace_back(point[along], mean.value);
            }
        }
        if (const auto own = chosen_slice(measurements, measurements.series[variant.series[0]], along, {&line.held, 1},
                                          options.level);
            variant.series.size() == 1 && own.held == line.held) {
            slice.estimates = own.estimates;
        }
        if (slice.samples.empty() && slice.estimates.empty()) {
            continue;
        }
        const auto failure = variant.barrier(sweep.at(slice.first()), along);
        const double last = failure ? slice.last() : sweep.last;
        add_model_lines(
            values, contest.names[index], slice, along,
            [&](const Point& point) { return variant.total.predict(point, options.level); }, sweep.first, last);
        const auto ratio_at = [&](const Point& point) {
            const auto ratio = analysis::ratio_of(analysis::difference_of(analysis::log_cost(variant.total, point),
                                                                          analysis::log_cost(base.total, point)),
                                                  0, options.level);
            return index == 0 ? Prediction{1, NAN, NAN} : Prediction{ratio.value, ratio.low, ratio.high};
        };
        add_model_curves(ratios, contest.names[index], slice, along, ratio_at, sweep.first, last);
    }
    if (std::ranges::any_of(values.lines, &ChartLine::dashed)) {
        values.lines.push_back(prediction_key(options.level, Marks::none));
    }
    charts.insert(charts.end(), {std::move(values), std::move(ratios)});
}

/// Both versions, along the first parameter of the span.
LineChart versions_chart(const CompareResult& result, const ComparedRegion& region) {
    const auto& [from, to] = region.comparison.span;
    const auto parameter = static_cast<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin()) % from.size();
    const auto before = chosen_slice(result.old_version, result.old_version.series[*region.pair.old_series], parameter,
                                     {&to, 1}, result.options.level);
    const auto after = chosen_slice(result.new_version, result.new_version.series[*region.pair.new_series], parameter,
                                    {&before.held, 1}, result.options.level);
    const auto line_of = [&](const PlotSlice& slice) {
        const auto held = values_text(result.old_version.parameters, slice.held, parameter);
        return held.empty() ? "" : ", " + held;
    };
    LineChart chart{.title = series_name(region.new_model, false) + line_of(before),
                    .x = {parameter_title(result.old_version, parameter)},
                    .y = {metric_text(region.new_model)}};
    const auto add = [&](const std::string& name, const PlotSlice& slice, const Model& model) {
        add_model_lines(
            chart, name, slice, parameter,
            [&](const Point& point) { return model.predict(point, result.options.level); }, from[parameter],
            to[parameter]);
    };
    add("old", before, region.old_model);
    add(after.held == before.held ? "new" : "new" + line_of(after), after, region.new_model);
    if (std::ranges::any_of(chart.lines, &ChartLine::dashed)) {
        chart.lines.push_back(prediction_key(result.options.level, Marks::none));
    }
    return chart;
}

}  // namespace

std::vector<LineChart> contest_charts(const Measurements& measurements, const ContestResult& result) {
    std::vector<LineChart> charts;
    for (const auto& contest : result.contests) {
        if (charts.size() < most_figure_panels) {
            add_contest_charts(charts, contest, result, measurements);
        }
    }
    return charts;
}

std::vector<LineChart> versions_charts(const CompareResult& result) {
    std::vector<LineChart> charts;
    for (const auto* region : by_concern(result)) {
        if (charts.size() < most_figure_panels) {
            charts.push_back(versions_chart(result, *region));
        }
    }
    return charts;
}

}  // namespace scalescout::answers
