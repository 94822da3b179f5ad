#include "modeler/data/cuts.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "modeler/data/courses.hpp"

namespace scalescout::analysis {
namespace {

/// A single run shows no scatter, so it gets that of a quiet machine.
constexpr double single_run_error = 0.02;

bool lies_in(const Point& point, std::span<const Cut> cuts, std::vector<double> Cut::* part) {
    return std::ranges::all_of(
        cuts, [&](const Cut& cut) { return std::ranges::binary_search(cut.*part, point[cut.parameter]); });
}

}  // namespace

Cut cut_largest(std::vector<double> values, const HoldOut& hold_out) {
    const auto near =
        std::ranges::count_if(values, [&](double value) { return value * hold_out.ratio > values.back(); });
    const auto held = std::min(std::max<std::size_t>(hold_out.count, near), values.size());
    const auto asked = static_cast<std::ptrdiff_t>(hold_out.ratio > 1 ? std::min<std::size_t>(held, 1) : held);
    Cut cut{.parameter = hold_out.parameter, .asked = {values.end() - asked, values.end()}};
    values.resize(values.size() - held);
    cut.shown = std::move(values);
    return cut;
}

Series shown_part(const Measurements& measurements, Series series, std::span<const Cut> cuts) {
    erase_runs_if(series, [&](const auto& one) { return !lies_in(measurements.points[one.point], cuts, &Cut::shown); });
    return series;
}

std::vector<PointValues> asked_part(const Measurements& measurements, const Series& series, std::span<const Cut> cuts) {
    auto asked = values_by_point(series);
    std::erase_if(asked,
                  [&](const PointValues& at) { return !lies_in(measurements.points[at.point], cuts, &Cut::asked); });
    return asked;
}

std::vector<std::vector<double>> axes_of(const Measurements& measurements, std::span<const std::size_t> points) {
    std::vector<std::vector<double>> axes;
    for (std::size_t axis = 0; axis < measurements.parameters.size(); ++axis) {
        std::set<double> values;
        std::ranges::for_each(points, [&](std::size_t point) { values.insert(measurements.points[point][axis]); });
        axes.emplace_back(values.begin(), values.end());
    }
    return axes;
}

std::size_t cut_corner(const Measurements& measurements, std::vector<std::size_t>& points) {
    const auto axes = axes_of(measurements, points);
    const auto corner = std::ranges::max(points, {}, [&](std::size_t point) {
        std::ptrdiff_t steps = 0;
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            steps += std::ranges::lower_bound(axes[axis], measurements.points[point][axis]) - axes[axis].begin();
        }
        return std::pair(steps, measurements.points[point]);
    });
    std::erase(points, corner);
    return corner;
}

void keep_positive(Measurements& measurements) {
    for (auto& series : measurements.series) {
        std::erase_if(series.samples, [](const Sample& sample) { return !(sample.value > 0); });
        erase_runs_if(series,
                      [&](const auto& one) { return std::ranges::count(measurements.points[one.point], 0) > 0; });
    }
    std::erase_if(measurements.series, has_no_runs);
}

double log_standard_error(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    double mean = 0;
    for (const double value : values) {
        mean += std::log(value) / count;
    }
    double squares = 0;
    for (const double value : values) {
        squares += std::pow(std::log(value) - mean, 2);
    }
    return count < 2 ? single_run_error : std::sqrt(squares / (count - 1) / count);
}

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

}  // namespace scalescout::analysis
