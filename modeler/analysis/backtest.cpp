#include "modeler/analysis/backtest.hpp"

#include <cmath>

#include "modeler/analysis/coverage.hpp"
#include "modeler/analysis/overtaking.hpp"
#include "modeler/numeric/distributions.hpp"
#include "modeler/numeric/parallel.hpp"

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

std::vector<Backtest> backtest(const Measurements& measurements, std::size_t parameter, std::size_t count,
                               const Fitter& fitter, double level) {
    Measurements kept{.parameters = measurements.parameters, .points = measurements.points, .runs = measurements.runs};
    std::vector<Backtest> tests;
    for (std::size_t index = 0; index < measurements.series.size(); ++index) {
        const auto values = measured_values(measurements, measurements.series[index], parameter);
        if (values.size() >= count + least_kept_values) {
            const double last = values[values.size() - count - 1];
            tests.push_back({.series = index, .parameter = parameter, .last_kept = last});
            std::erase_if(kept.series.emplace_back(measurements.series[index]).samples,
                          [&](const Sample& sample) { return measurements.points[sample.point][parameter] > last; });
        }
    }
    auto models = fitter(kept);
    const double z = boundary_of([&](double x) { return normal_below(x) < (1 + level) / 2; }, 0, 10);
    for_each_index(tests.size(), [&](std::size_t index) {
        auto& test = tests[index];
        test.model = std::move(models[index]);
        for (const auto& repetitions : values_by_point(measurements.series[test.series])) {
            const auto& at = measurements.points[repetitions.point];
            if (at[parameter] > test.last_kept && test.model.error.empty()) {
                test.points.push_back(score_point(test.model, at, repetitions, level, z));
            }
        }
    });
    return tests;
}

}  // namespace scalescout::analysis
