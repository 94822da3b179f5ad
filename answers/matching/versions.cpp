#include "answers/matching/versions.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/expression.hpp"
#include "base/option_name.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/courses.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout {
namespace {

void reorder_parameters(Measurements& measurements, const std::vector<std::string>& order) {
    const auto& names = measurements.parameters;
    if (!std::ranges::is_permutation(names, order)) {
        throw InputError(fmt::format("the old parameters ({}) are not the new ones ({}). Name the same with {}",
                                     name_list(order), name_list(names), option_name("params")));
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
    transform_values(series, [&](double value) { return value * *factor; });
    series.unit = unit;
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

std::vector<SeriesPair> align_versions(Measurements& old_version, Measurements& new_version,
                                       std::vector<std::string>& warnings) {
    reorder_parameters(new_version, old_version.parameters);
    match_parameter_units(old_version, new_version, warnings);
    const auto key_of = [](const Series& series) {
        auto categories = series.categories;
        std::ranges::sort(categories);
        return std::tuple{series.region, series.metric, categories};
    };
    std::vector<SeriesPair> pairs;
    std::map<std::tuple<std::string, std::string, Labels>, std::size_t> old_indices;
    for (const auto& series : old_version.series) {
        old_indices.emplace(key_of(series), pairs.size());
        pairs.push_back({.old_series = pairs.size()});
    }
    for (std::size_t index = 0; index < new_version.series.size(); ++index) {
        auto& series = new_version.series[index];
        const auto found = old_indices.find(key_of(series));
        if (found == old_indices.end()) {
            pairs.push_back({.new_series = index});
            continue;
        }
        const auto& counterpart = old_version.series[found->second];
        convert_unit(series, counterpart.unit);
        series.higher_is_better = modeler::higher_is_better(counterpart);
        pairs[found->second].new_series = index;
    }
    return pairs;
}

std::vector<Point> shared_points(const Measurements& old_version, const Measurements& new_version,
                                 const SeriesPair& pair) {
    std::vector<Point> all;
    std::vector<Point> shared;
    const auto add = [&](const Measurements& own, std::size_t series, const analysis::Extent& other) {
        std::set<std::uint32_t> measured;
        for_each_run(own.series[series], [&](const auto& run) { measured.insert(run.point); });
        for (const auto index : measured) {
            const auto& point = all.emplace_back(own.points[index]);
            if (std::ranges::equal(other.least, point, std::less_equal{}) &&
                std::ranges::equal(other.greatest, point, std::greater_equal{})) {
                shared.push_back(point);
            }
        }
    };
    add(old_version, *pair.old_series, analysis::extent_of(new_version, new_version.series[*pair.new_series]));
    add(new_version, *pair.new_series, analysis::extent_of(old_version, old_version.series[*pair.old_series]));
    const bool spread = std::ranges::adjacent_find(shared, std::not_equal_to{}) != shared.end();
    return spread ? shared : all;
}

}  // namespace scalescout
