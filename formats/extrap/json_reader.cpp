#include <algorithm>
#include <cmath>
#include <map>

#include "formats/measurements/collector.hpp"
#include "formats/readers.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

Measurements read_nested_layout(const Json& document, Source& source) {
    const auto& names = document.at("parameters");
    std::vector<std::string> parameters(names.items().size());
    std::ranges::transform(names.items(), parameters.begin(), &Json::text);
    Collector collector(source, parameters, names.line);
    for (const auto& region : document.at("measurements").members()) {
        for (const auto& metric : region.members()) {
            const auto series = collector.series(trim(region.key), trim(metric.key));
            for (const auto& entry : metric.items()) {
                const auto point = collector.point(entry.at("point").numbers(), entry.line);
                for (const auto& value : entry.at("values").items()) {
                    collector.add(series, {point, value.number(), no_run, value.line});
                }
            }
        }
    }
    return collector.finish();
}

/// The entries of a list by their ids.
class IdTable {
public:
    IdTable(const Json& list, std::string_view id_key = "id") : name_(list.key) {
        for (const auto& entry : list.items()) {
            if (!entries.emplace(entry.at(id_key).index(UINT32_MAX), &entry).second) {
                entry.at(id_key).expected("an id that no other entry has");
            }
        }
    }

    [[nodiscard]] const Json& operator[](const Json& id) const {
        const auto found = entries.find(id.index(UINT32_MAX));
        if (found == entries.end()) {
            id.expected("an id from " + in_quotes(name_));
        }
        return *found->second;
    }

    std::map<std::uint32_t, const Json*> entries;

private:
    std::string name_;
};

Measurements read_id_layout(const Json& document, Source& source) {
    const IdTable parameters(document.at("parameters"));
    const IdTable regions(document.at("callpaths"));
    const IdTable metrics(document.at("metrics"));
    const IdTable coordinates(document.at("coordinates"));
    std::vector<std::string> names;
    names.reserve(parameters.entries.size());
    for (const auto& [id, parameter] : parameters.entries) {
        names.push_back(parameter->at("name").text());
    }
    Collector collector(source, names, document.at("parameters").line);
    std::map<const Json*, std::uint32_t> points;
    for (const auto& [id, coordinate] : coordinates.entries) {
        const IdTable pairs(coordinate->at("parameter_value_pairs"), "parameter_id");
        Point point;
        for (const auto& [parameter_id, pair] : pairs.entries) {
            static_cast<void>(parameters[pair->at("parameter_id")]);
            point.push_back(pair->at("parameter_value").number());
        }
        points[coordinate] = collector.point(point, coordinate->line);
    }
    for (const auto& entry : document.at("measurements").items()) {
        const auto series = collector.series(regions[entry.at("callpath_id")].at("name").cell(),
                                             metrics[entry.at("metric_id")].at("name").cell());
        const auto& value = entry.at("value");
        collector.add(series, {points[&coordinates[entry.at("coordinate_id")]], value.number(), no_run, value.line});
    }
    return collector.finish();
}

}  // namespace

Measurements read_extrap_json(const Json& document, Source& source) {
    return document.find("callpaths") != nullptr ? read_id_layout(document, source)
                                                 : read_nested_layout(document, source);
}

}  // namespace scalescout::formats
