#include "answers/whole_runs.hpp"

#include <algorithm>
#include <map>

#include "base/units.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/coverage.hpp"

namespace scalescout::answers {
namespace {

std::map<std::pair<std::string, Labels>, std::vector<std::size_t>> parts_by_metric(const Measurements& version) {
    std::map<std::pair<std::string, Labels>, std::vector<std::size_t>> parts;
    for (const auto& group : series_by_metric(version)) {
        if (const CallTree tree(version, group); tree.is_additive()) {
            auto categories = version.series[group.front()].categories;
            std::ranges::sort(categories);
            parts[{version.series[group.front()].metric, categories}] = tree.parts();
        }
    }
    return parts;
}

/// A region counts as 0 below the values at which it first appears. Any other point that it lacks has no sum.
Series sum_of(const Measurements& version, const std::vector<std::size_t>& parts, const std::string& unit) {
    std::map<std::uint32_t, std::vector<double>> sums;
    std::map<std::uint32_t, std::size_t> counted;
    std::map<Point, std::size_t> starts;
    for (const auto part : parts) {
        const auto& series = version.series[part];
        const double factor = conversion(series.unit, unit).value_or(1);
        ++starts[analysis::extent_of(version, series).least];
        for (const auto& [point, values] : analysis::values_by_point(series)) {
            auto& sum = sums.try_emplace(point, values.size()).first->second;
            sum.resize(std::min(sum.size(), values.size()));
            std::ranges::transform(sum, values, sum.begin(), [&](double a, double b) { return a + (factor * b); });
            ++counted[point];
        }
    }
    const auto& first = version.series[parts.front()];
    Series total{.region = "total", .metric = first.metric, .unit = unit, .categories = first.categories};
    total.higher_is_better = false;
    for (const auto& [point, values] : sums) {
        std::size_t due = 0;
        for (const auto& [start, count] : starts) {
            due += std::ranges::equal(start, version.points[point], std::less_equal{}) ? count : 0;
        }
        for (const double value : counted[point] == due ? values : std::vector<double>{}) {
            total.samples.push_back({point, value});
        }
    }
    return total;
}

}  // namespace

std::vector<SeriesPair> add_whole_runs(Measurements& old_version, Measurements& new_version) {
    std::vector<SeriesPair> pairs;
    const auto new_parts = parts_by_metric(new_version);
    for (const auto& [key, before] : parts_by_metric(old_version)) {
        const auto after = new_parts.find(key);
        if (after == new_parts.end() || (before.size() == 1 && after->second.size() == 1)) {
            continue;
        }
        const auto unit = old_version.series[before.front()].unit;
        auto old_total = sum_of(old_version, before, unit);
        auto new_total = sum_of(new_version, after->second, unit);
        if (!old_total.samples.empty() && !new_total.samples.empty()) {
            pairs.push_back({old_version.series.size(), new_version.series.size()});
            old_version.series.push_back(std::move(old_total));
            new_version.series.push_back(std::move(new_total));
        }
    }
    return pairs;
}

}  // namespace scalescout::answers
