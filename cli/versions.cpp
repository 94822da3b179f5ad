#include "cli/versions.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "formats/text/number.hpp"
#include "formats/text/text.hpp"
#include "modeler/analysis/coverage.hpp"

namespace scalescout::cli {
namespace {

void reorder_parameters(Measurements& measurements, const std::vector<std::string>& order) {
    const auto& names = measurements.parameters;
    if (!std::ranges::is_permutation(names, order)) {
        throw InputError(fmt::format("the old parameters ({}) are not the new ones ({}). Name the same with --params",
                                     formats::name_list(order), formats::name_list(names)));
    }
    for (auto& point : measurements.points) {
        const auto before = point;
        std::ranges::transform(order, point.begin(), [&](const auto& name) {
            return before[std::ranges::find(names, name) - names.begin()];
        });
    }
    measurements.parameters = order;
}

void convert_unit(Series& series, const std::string& unit) {
    if (series.unit == unit || series.unit.empty() || unit.empty()) {
        return;
    }
    const auto factor = formats::conversion(series.unit, unit);
    if (!factor) {
        throw InputError(fmt::format("{} is in {} in the old file and in {} in the new. Convert one of them",
                                     series.metric, unit, series.unit));
    }
    std::ranges::for_each(series.samples, [&](Sample& sample) { sample.value *= *factor; });
    series.unit = unit;
}

void warn_of_unmatched(const std::vector<std::string>& regions, std::string_view version,
                       std::vector<std::string>& warnings) {
    if (!regions.empty()) {
        warnings.push_back(
            fmt::format("only in the {} file, and so not compared: {}", version, formats::name_list(regions)));
    }
}

}  // namespace

void align_versions(Measurements& old_version, Measurements& new_version, std::vector<std::string>& warnings) {
    reorder_parameters(new_version, old_version.parameters);
    const auto key_of = [](const Series& series) {
        auto categories = series.categories;
        std::ranges::sort(categories);
        return std::tuple{series.region, series.metric, categories};
    };
    const auto name_of = [](const Series& series) { return fmt::format("{} [{}]", series.region, series.metric); };
    std::map<std::tuple<std::string, std::string, Labels>, Series> unmatched;
    for (auto& series : std::exchange(new_version.series, {})) {
        auto key = key_of(series);
        unmatched.emplace(std::move(key), std::move(series));
    }
    std::vector<std::string> lone;
    for (auto& series : std::exchange(old_version.series, {})) {
        if (auto match = unmatched.extract(key_of(series))) {
            convert_unit(match.mapped(), series.unit);
            new_version.series.push_back(std::move(match.mapped()));
            old_version.series.push_back(std::move(series));
        } else {
            lone.push_back(name_of(series));
        }
    }
    if (old_version.series.empty()) {
        throw InputError("the two files share no region and metric. Give them the same names in both");
    }
    warn_of_unmatched(std::exchange(lone, {}), "old", warnings);
    for (const auto& entry : unmatched) {
        lone.push_back(name_of(entry.second));
    }
    warn_of_unmatched(lone, "new", warnings);
}

std::vector<Point> shared_points(const Measurements& old_version, const Measurements& new_version, std::size_t series) {
    std::vector<Point> all;
    std::vector<Point> shared;
    for (const auto& [own, other] : {std::pair{&old_version, &new_version}, std::pair{&new_version, &old_version}}) {
        const auto extent = analysis::extent_of(*other, other->series[series]);
        for (const auto& repetitions : analysis::values_by_point(own->series[series])) {
            const auto& point = all.emplace_back(own->points[repetitions.point]);
            if (std::ranges::equal(extent.least, point, std::less_equal{}) &&
                std::ranges::equal(extent.greatest, point, std::greater_equal{})) {
                shared.push_back(point);
            }
        }
    }
    const bool spread = std::ranges::adjacent_find(shared, std::not_equal_to{}) != shared.end();
    return spread ? shared : all;
}

}  // namespace scalescout::cli
