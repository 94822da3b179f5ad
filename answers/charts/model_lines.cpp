#include "answers/charts/model_lines.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "answers/fit/short_runs.hpp"
#include "answers/results/sweep.hpp"
#include "base/order.hpp"
#include "base/units.hpp"
#include "modeler/data/courses.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::answers {

double PlotSlice::first() const {
    return std::min(samples.empty() ? HUGE_VAL : samples.front().first,
                    estimates.empty() ? HUGE_VAL : estimates.front().x);
}

double PlotSlice::last() const {
    return std::max(samples.empty() ? 0 : samples.back().first, estimates.empty() ? 0 : estimates.back().x);
}

PlotSlice chosen_slice(const Measurements& measurements, const Series& series, std::size_t parameter,
                       std::span<const Point> targets, double level) {
    const auto others = [&](const auto& run) {
        auto point = measurements.points[run.point];
        point[parameter] = 0;
        return point;
    };
    std::map<Point, std::set<std::uint32_t>, std::greater<>> lines;
    for_each_run(series, [&](const auto& run) { lines[others(run)].insert(run.point); });
    PlotSlice slice{std::ranges::max_element(lines, {}, [](const auto& line) { return line.second.size(); })->first};
    if (!targets.empty()) {
        auto wanted = targets.front();
        wanted[parameter] = 0;
        slice.held = lines.contains(wanted) ? wanted : slice.held;
    }
    for (const auto& sample : series.samples) {
        if (others(sample) == slice.held) {
            slice.samples.emplace_back(measurements.points[sample.point][parameter], sample.value);
        }
    }
    std::ranges::sort(slice.samples);
    for (const auto& run : short_runs_of(measurements, series, level)) {
        if (others(run) == slice.held) {
            slice.estimates.push_back({run.at[parameter], run.value, run.low, run.high});
        }
    }
    std::ranges::stable_sort(slice.estimates, {}, &ChartPoint::x);
    return slice;
}

void add_model_curves(LineChart& chart, const std::string& name, const PlotSlice& slice, std::size_t parameter,
                      const std::function<Prediction(const Point&)>& predict, double from, double to) {
    constexpr int curve_steps = 40;
    const auto add_curve = [&](const std::vector<double>& values, bool dashed) {
        ChartLine line{.name = name, .dashed = dashed, .marks = Marks::none};
        for (const double x : values) {
            const auto prediction = predict(with_value(slice.held, parameter, x));
            line.points.push_back({x, prediction.value, prediction.low, prediction.high});
        }
        chart.lines.push_back(std::move(line));
    };
    from = std::min(from, slice.first());
    to = std::max(to, slice.last());
    if (slice.samples.empty()) {
        add_curve(from < to ? analysis::steps_of({.first = from, .last = to}, curve_steps) : std::vector{from}, true);
        return;
    }
    // Within the data the curve joins the measured values: between them, no run vouches for a bend.
    std::vector<double> measured(slice.samples.size());
    std::ranges::transform(slice.samples, measured.begin(), &std::pair<double, double>::first);
    measured.erase(std::ranges::unique(measured).begin(), measured.end());
    const double least = measured.front();
    const double greatest = measured.back();
    modeler::keep_evenly(measured, curve_steps);
    if (measured.front() > least) {
        measured.insert(measured.begin(), least);
    }
    add_curve(measured, false);
    if (from < least) {
        add_curve(analysis::steps_of({.first = from, .last = least}, curve_steps), true);
    }
    if (to > greatest) {
        add_curve(analysis::steps_of({.first = greatest, .last = to}, curve_steps), true);
    }
}

void add_model_lines(LineChart& chart, const std::string& name, const PlotSlice& slice, std::size_t parameter,
                     const std::function<Prediction(const Point&)>& predict, double from, double to) {
    constexpr std::size_t most_marks = 400;
    constexpr std::size_t most_estimates = 40;
    add_model_curves(chart, name, slice, parameter, predict, from, to);
    auto estimates = slice.estimates;
    modeler::keep_evenly(estimates, most_estimates);
    for (const auto& [x, y, low, high] : estimates) {
        chart.lines.push_back({.name = name, .points = {{x, low}, {x, high}}, .marks = Marks::none});
        chart.lines.push_back({.name = name, .points = {{x, y}}, .marks = Marks::hollow, .joined = false});
    }
    if (!estimates.empty()) {
        chart.lines.push_back(
            {.name = "estimated from a short run", .marks = Marks::hollow, .joined = false, .grey = true});
    }
    auto samples = slice.samples;
    modeler::keep_evenly(samples, most_marks);
    auto& marks = chart.lines.emplace_back(ChartLine{.name = name, .joined = false});
    for (const auto& [x, y] : samples) {
        marks.points.push_back({x, y});
    }
}

std::string parameter_title(const Measurements& measurements, std::size_t parameter) {
    const auto unit = parameter_unit(measurements, parameter);
    return measurements.parameters[parameter] + (unit.empty() ? "" : " (" + unit + ")");
}

}  // namespace scalescout::answers
