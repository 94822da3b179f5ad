#include "report/extrap/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "modeler/data/coverage.hpp"
#include "report/text/table.hpp"

namespace scalescout::report {
namespace {

std::string one_a_line(const std::vector<std::string>& names) {
    std::string text;
    for (const auto& name : names) {
        text += printable(name) + '\n';
    }
    return text;
}

std::string extrap_functions(const ExtrapExperiment& experiment, Notation notation) {
    std::string text;
    for (const auto& result : experiment.results) {
        for (std::size_t i = 0; i < result.segments.size(); ++i) {
            text += result.segments.size() > 1 ? fmt::format("Model {}: ", i + 1) : "";
            text += experiment.notation(result.segments[i], notation) + '\n';
        }
    }
    return text;
}

std::string extrap_model_lines(const ExtrapNotation& style, const classic::Result& result, Notation notation) {
    if (result.segments.size() < 2) {
        return fmt::format("\t\tModel: {}\n\t\tRSS: {:.2E}\n\t\tAdjusted R^2: {:.2E}\n", style(result, notation),
                           result.scores.rss, result.segments.empty() ? 0 : result.scores.adjusted_r2);
    }
    std::string models;
    std::string scores;
    for (std::size_t i = 0; i < result.segments.size(); ++i) {
        const auto& segment = result.segments[i];
        models += fmt::format("\t\tModel {}: {} for {}\n", i + 1, style(segment, notation), style.range_of(result, i));
        scores += fmt::format("\t\tRSS Model {0}: {1:.2E}\n\t\tAdjusted R^2 Model {0}: {2:.2E}\n", i + 1,
                              segment.scores.rss, segment.scores.adjusted_r2);
    }
    return models + scores;
}

/// Every metric is listed for every call path and every point for every metric, with zeros where nothing was measured.
std::string extrap_everything(const ExtrapExperiment& experiment, Notation notation) {
    const auto& measurements = experiment.measurements;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> series_of;
    for (std::size_t index = 0; index < measurements.series.size(); ++index) {
        series_of[{measurements.series[index].region, measurements.series[index].metric}] = index;
    }
    std::vector<std::string> places;
    places.reserve(measurements.points.size());
    for (const auto& point : measurements.points) {
        places.push_back(fmt::format("\t\tMeasurement point: ({:.2E})", fmt::join(point, ",")));
    }
    const auto metrics = experiment.distinct(&Series::metric);
    const classic::Result no_model;
    std::string text;
    for (const auto& region : experiment.distinct(&Series::region)) {
        text += "Callpath: " + printable(region) + '\n';
        for (const auto& metric : metrics) {
            text += "\tMetric: " + printable(metric) + '\n';
            const auto found = series_of.find({region, metric});
            std::vector<PointSummary> at(places.size());
            if (found != series_of.end()) {
                std::ranges::for_each(experiment.summaries(found->second), [&](const auto& s) { at[s.point] = s; });
            }
            for (std::size_t point = 0; point < places.size(); ++point) {
                text +=
                    fmt::format("{} Mean: {:.2E} Median: {:.2E}\n", places[point], at[point].mean, at[point].median);
            }
            text += extrap_model_lines(
                experiment.notation, found != series_of.end() ? experiment.results[found->second] : no_model, notation);
        }
    }
    return text;
}

}  // namespace

std::vector<std::string> ExtrapExperiment::distinct(std::string Series::* name) const {
    std::set<std::string_view> seen;
    std::vector<std::string> names;
    for (const auto& series : measurements.series) {
        if (seen.insert(series.*name).second) {
            names.push_back(series.*name);
        }
    }
    return names;
}

std::vector<PointSummary> ExtrapExperiment::summaries(std::size_t series) const {
    const auto values_for = [&](classic::Measure measure) {
        return analysis::values_by_point(read_for(measure).series.at(series));
    };
    const auto means = values_for(classic::Measure::mean);
    const auto spreads = values_for(classic::Measure::median);
    const auto minima = values_for(classic::Measure::minimum);
    const auto maxima = values_for(classic::Measure::maximum);
    std::vector<PointSummary> result;
    for (std::size_t i = 0; i < means.size(); ++i) {
        auto& summary = result.emplace_back(PointSummary{.point = means[i].point,
                                                         .mean = means[i].mean(),
                                                         .median = spreads.at(i).median(),
                                                         .minimum = std::ranges::min(minima.at(i).values),
                                                         .maximum = std::ranges::max(maxima.at(i).values)});
        const auto& values = spreads[i].values;
        const double centre = spreads[i].mean();
        double squares = 0;
        std::ranges::for_each(values, [&](double value) { squares += (value - centre) * (value - centre); });
        const bool lost = values.size() == 1 && summary.minimum < summary.maximum;
        summary.deviation = lost ? NAN : std::sqrt(squares / static_cast<double>(values.size()));
    }
    return result;
}

std::optional<std::string> extrap_preset(const ExtrapExperiment& experiment, std::string_view name) {
    if (name == "callpaths" || name == "metrics") {
        return one_a_line(experiment.distinct(name == "metrics" ? &Series::metric : &Series::region));
    }
    if (name == "parameters") {
        return one_a_line(experiment.measurements.parameters);
    }
    auto notation = Notation::plain;
    if (name.ends_with("-python") || name.ends_with("-latex")) {
        notation = name.ends_with("-python") ? Notation::python : Notation::latex;
        name = name.substr(0, name.rfind('-'));
    }
    if (name == "functions") {
        return extrap_functions(experiment, notation);
    }
    return name == "all" ? std::optional{extrap_everything(experiment, notation)} : std::nullopt;
}

}  // namespace scalescout::report
