#include "modeler/data/coverage.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "modeler/data/courses.hpp"

namespace scalescout::analysis {

double PointValues::mean() const {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double PointValues::median() const {
    auto sorted = values;
    std::ranges::sort(sorted);
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

std::vector<PointValues> values_by_point(const Series& series) {
    auto samples = series.samples;
    std::ranges::stable_sort(samples, {}, &Sample::point);
    std::vector<PointValues> groups;
    for (const auto& sample : samples) {
        if (groups.empty() || groups.back().point != sample.point) {
            groups.push_back({.point = sample.point});
        }
        groups.back().values.push_back(sample.value);
    }
    return groups;
}

double total_at(const Measurements& measurements, std::span<const std::size_t> series, std::uint32_t point) {
    double total = 0;
    for (const auto index : series) {
        double sum = 0;
        double count = 0;
        for (const auto& sample : measurements.series[index].samples) {
            sum += sample.point == point ? sample.value : 0;
            count += sample.point == point ? 1 : 0;
        }
        total += sum / std::max(count, 1.0);
    }
    return total;
}

std::map<Point, MeasuredMean> measured_means(const Measurements& measurements, const Series& series,
                                             const Model& model) {
    std::set<std::pair<std::uint32_t, double>> suspects;
    for (const auto& suspect : model.suspects) {
        suspects.emplace(suspect.sample.point, suspect.sample.value);
    }
    std::map<Point, MeasuredMean> means;
    for (const auto& all : values_by_point(series)) {
        auto trusted = all;
        std::erase_if(trusted.values, [&](double value) { return suspects.contains({all.point, value}); });
        const auto& kept = trusted.values.empty() ? all : trusted;
        // A 0 or -1 that the model does not believe stands for a failed run.
        if (!trusted.values.empty() || kept.mean() > 0) {
            means[measurements.points[all.point]] = {kept.mean(), kept.values.size()};
        }
    }
    return means;
}

std::vector<double> measured_values(const Measurements& measurements, const Series& series, std::size_t parameter) {
    std::vector<double> values;
    for_each_run(series, [&](const auto& one) { values.push_back(measurements.points[one.point][parameter]); });
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

Extent extent_of(const Measurements& measurements, const Series& series) {
    const Point first =
        has_no_runs(series)
            ? Point(measurements.parameters.size())
            : measurements.points[series.samples.empty() ? series.courses[0].point : series.samples[0].point];
    Extent extent{first, first};
    for_each_run(series, [&](const auto& one) {
        for (std::size_t parameter = 0; parameter < first.size(); ++parameter) {
            const double value = measurements.points[one.point][parameter];
            extent.least[parameter] = std::min(extent.least[parameter], value);
            extent.greatest[parameter] = std::max(extent.greatest[parameter], value);
        }
    });
    return extent;
}

}  // namespace scalescout::analysis
