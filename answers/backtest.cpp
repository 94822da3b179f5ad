#include "answers/backtest.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "answers/overtaking.hpp"
#include "base/parallel.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/numeric/distributions.hpp"

namespace scalescout::analysis {
namespace {

HeldOutPoint score_point(const Model& model, const Point& at, const PointValues& repetitions, double level, double z) {
    HeldOutPoint point{.at = at, .measured = repetitions.mean(), .prediction = prediction_at(model, at, level)};
    const auto& [value, low, high, run_high] = point.prediction;
    const double miss = value - point.measured;
    point.error = miss == 0 ? 0 : miss / std::abs(point.measured);
    if (!std::isnan(low)) {
        // The interval is for the true mean, which a few runs only estimate.
        const double scatter = z * model.noise * value / std::sqrt(static_cast<double>(repetitions.values.size()));
        point.covered = std::abs(miss) <= std::hypot(miss > 0 ? value - low : high - value, scatter, 1e-9 * value);
    }
    return point;
}

}  // namespace

double ruler_at(const Measurements& measurements, const Series& series, std::size_t parameter, const Point& point) {
    std::map<double, double> line;
    for (const auto& repetitions : values_by_point(series)) {
        auto moved = measurements.points[repetitions.point];
        if (const double value = std::exchange(moved[parameter], point[parameter]); moved == point) {
            line[value] = repetitions.median();
        }
    }
    if (line.size() < 2) {
        return NAN;
    }
    const auto [x0, y0] = *std::next(line.rbegin());
    const auto [x1, y1] = *line.rbegin();
    return x0 > 0 && y0 > 0 && y1 > 0 ? y1 * std::pow(point[parameter] / x1, std::log(y1 / y0) / std::log(x1 / x0))
                                      : NAN;
}

std::vector<Backtest> backtest(const Measurements& measurements, const HoldOut& hold_out, const Fitter& fitter,
                               double level) {
    const auto parameter = hold_out.parameter;
    Measurements kept{.parameters = measurements.parameters, .points = measurements.points, .runs = measurements.runs};
    std::vector<Backtest> tests;
    std::vector<double> least_predicted;
    for (std::size_t index = 0; index < measurements.series.size(); ++index) {
        const auto values = measured_values(measurements, measurements.series[index], parameter);
        const auto near =
            std::ranges::count_if(values, [&](double value) { return value * hold_out.ratio > values.back(); });
        if (const auto count = std::max<std::size_t>(hold_out.count, near);
            values.size() >= count + least_kept_values) {
            const double last = values[values.size() - count - 1];
            least_predicted.push_back(values[values.size() - (hold_out.ratio > 1 ? 1 : count)]);
            tests.push_back({.series = index, .parameter = parameter, .last_kept = last});
            std::erase_if(kept.series.emplace_back(measurements.series[index]).samples,
                          [&](const Sample& sample) { return measurements.points[sample.point][parameter] > last; });
        }
    }
    auto models = fitter(kept);
    const double z = modeler::boundary_of([&](double x) { return modeler::normal_below(x) < (1 + level) / 2; }, 0, 10);
    for_each_index(tests.size(), [&](std::size_t index) {
        auto& test = tests[index];
        test.model = std::move(models[index]);
        for (const auto& repetitions : values_by_point(measurements.series[test.series])) {
            const auto& at = measurements.points[repetitions.point];
            if (at[parameter] >= least_predicted[index] && test.model.error.empty()) {
                auto& point = test.points.emplace_back(score_point(test.model, at, repetitions, level, z));
                point.ruler_error = (ruler_at(kept, kept.series[index], parameter, at) / point.measured) - 1;
            }
        }
    });
    return tests;
}

}  // namespace scalescout::analysis
