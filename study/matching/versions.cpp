#include "study/matching/versions.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "modeler/analysis/coverage.hpp"
#include "study/expression.hpp"
#include "study/text.hpp"
#include "study/units.hpp"

namespace scalescout {
namespace {

void reorder_parameters(Measurements& measurements, const std::vector<std::string>& order) {
    const auto& names = measurements.parameters;
    if (!std::ranges::is_permutation(names, order)) {
        throw InputError(fmt::format("the old parameters ({}) are not the new ones ({}). Name the same with --params",
                                     name_list(order), name_list(names)));
    }
    for (auto& point : measurements.points) {
        const auto before = point;
        std::ranges::transform(order, point.begin(), [&](const auto& name) {
            return before[std::ranges::find(names, name) - names.begin()];
        });
    }
    std::vector<std::string> units;
    units.reserve(order.size());
    for (const auto& name : order) {
        units.push_back(parameter_unit(measurements, std::ranges::find(names, name) - names.begin()));
    }
    measurements.parameter_units = std::move(units);
    measurements.parameters = order;
}

void convert_unit(Series& series, const std::string& unit) {
    if (series.unit == unit || series.unit.empty() || unit.empty()) {
        return;
    }
    const auto factor = conversion(series.unit, unit);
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
        warnings.push_back(fmt::format("only in the {} file, and so not compared: {}", version, name_list(regions)));
    }
}

}  // namespace

void match_parameter_units(const Measurements& reference, Measurements& other, std::vector<std::string>& warnings) {
    for (std::size_t axis = 0; axis < reference.parameters.size(); ++axis) {
        const auto wanted = parameter_unit(reference, axis);
        const auto given = parameter_unit(other, axis);
        if (wanted.empty() || given.empty() || wanted == given) {
            continue;
        }
        const auto factor = conversion(given, wanted);
        const auto difference =
            fmt::format("{} is in {} in one file and in {} in the other", reference.parameters[axis], wanted, given);
        if (!factor) {
            throw InputError(difference + ". Convert one of them");
        }
        for (auto& point : other.points) {
            point[axis] = whole_if_near(point[axis] * *factor);
        }
        other.parameter_units[axis] = wanted;
        warnings.push_back(fmt::format("{}; its values are given in {}", difference, wanted));
    }
}

void align_versions(Measurements& old_version, Measurements& new_version, std::vector<std::string>& warnings) {
    reorder_parameters(new_version, old_version.parameters);
    match_parameter_units(old_version, new_version, warnings);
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

}  // namespace scalescout
