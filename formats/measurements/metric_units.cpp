#include "formats/measurements/metric_units.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/courses.hpp"

namespace scalescout::formats {

std::string named_unit(const std::string& name, const std::set<std::string>& names) {
    const auto open = name.ends_with(')') || name.ends_with(']') ? name.find_last_of("([") : std::string::npos;
    const auto bracketed = open == std::string::npos ? "" : name.substr(open + 1, name.size() - open - 2);
    auto unit = find_unit(bracketed) ? bracketed : unit_in_name(name);
    if (unit != "min") {
        return unit;
    }
    const auto at = lowercase(name).rfind("min");
    const auto is_beside = [&](std::string_view word) {
        return names.contains(std::string(name).replace(at, 3, word));
    };
    return std::ranges::any_of(split("max Max MAX mean Mean avg Avg median Median", " "), is_beside) ? "" : unit;
}

void adopt_named_units(Measurements& measured) {
    std::set<std::string> names;
    for (const auto& series : measured.series) {
        names.insert(series.metric);
    }
    std::map<std::string_view, std::string> units;
    for (const auto& name : names) {
        units[name] = named_unit(name, names);
    }
    for (auto& series : measured.series) {
        series.unit = series.unit.empty() ? units[series.metric] : series.unit;
    }
}

void unify_units(Measurements& measured, Source& source) {
    std::map<std::string, std::string> units;
    for (auto& series : measured.series) {
        if (series.unit.empty()) {
            continue;
        }
        if (!conversion(series.unit, units.try_emplace(series.metric, series.unit).first->second)) {
            series.metric += " in " + find_unit(series.unit).value_or(Unit{series.unit}).base;
        }
        auto& largest = units.try_emplace(series.metric, series.unit).first->second;
        largest = conversion(series.unit, largest) > 1 ? series.unit : largest;
    }
    std::set<std::string> assumed;
    for (auto& series : measured.series) {
        const auto common = units.find(series.metric);
        if (common == units.end() || common->second == series.unit) {
            continue;
        }
        if (series.unit.empty() && common->second != "s" && assumed.insert(series.metric).second) {
            source.warn(0, "{} has no unit in {}, so it counts as {}, as in other regions", in_quotes(series.metric),
                        in_quotes(series.region), common->second);
        }
        const double divisor = conversion(common->second, series.unit).value_or(1);
        transform_values(series, [&](double value) { return value / divisor; });
        series.unit = common->second;
    }
}

}  // namespace scalescout::formats
