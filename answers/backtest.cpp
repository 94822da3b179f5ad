#include "answers/backtest.hpp"

#include <array>
#include <cmath>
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

std::vector<Backtest> backtest(const Measurements& measurements, const HoldOut& hold_out, const Fitter& fitter,
                               double level) {
    const auto parameter = hold_out.parameter;
    Measurements kept{.parameters = measurements.parameters, .points = measurements.points, .runs = measurements.runs};
    std::vector<Backtest> tests;
    std::vector<std::vector<PointValues>> asked;
    for (std::size_t index = 0; index < measurements.series.size(); ++index) {
        const auto& series = measurements.series[index];
        // Only a whole run can show that a prediction was right.
        const std::array cuts{
            cut_largest(measured_values(measurements, {.samples = series.samples}, parameter), hold_out)};
        if (cuts[0].shown.size() >= least_kept_values) {
            tests.push_back({.series = index, .parameter = parameter, .last_kept = cuts[0].shown.back()});
            kept.series.push_back(shown_part(measurements, series, cuts));
            asked.push_back(asked_part(measurements, series, cuts));
        }
    }
    auto models = fitter(kept);
    const double z = modeler::boundary_of([&](double x) { return modeler::normal_below(x) < (1 + level) / 2; }, 0, 10);
    for_each_index(tests.size(), [&](std::size_t index) {
        auto& test = tests[index];
        test.model = std::move(models[index]);
        for (const auto& repetitions : asked[index]) {
            const auto& at = measurements.points[repetitions.point];
            if (test.model.error.empty()) {
                auto& point = test.points.emplace_back(score_point(test.model, at, repetitions, level, z));
                point.ruler_error = (ruler_at(kept, kept.series[index], parameter, at) / point.measured) - 1;
            }
        }
    });
    return tests;
}

}  // namespace scalescout::analysis
