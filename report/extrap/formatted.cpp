#include <algorithm>
#include <map>

#include "report/extrap/output.hpp"
#include "report/extrap/template.hpp"
#include "report/text/table.hpp"

namespace scalescout::report {
namespace {

/// What the placeholders refer to. Each list narrows it for its entries.
struct TemplateScope {
    const ExtrapExperiment* experiment = nullptr;
    std::size_t series = 0;
    const Series* previous = nullptr;
    PointSummary summary;
    std::size_t parameter = 0;
};

std::vector<TemplateScope> entry_scopes(std::string_view list, TemplateScope scope) {
    const auto& measurements = scope.experiment->measurements;
    std::vector<TemplateScope> scopes;
    if (list == "measurements") {
        for (const auto& summary : scope.experiment->summaries(scope.series)) {
            scopes.emplace_back(scope).summary = summary;
        }
    } else if (list == "points") {
        for (std::uint32_t point = 0; point < measurements.points.size(); ++point) {
            scopes.emplace_back(scope).summary.point = point;
        }
    } else {
        for (scope.parameter = 0; scope.parameter < measurements.parameters.size(); ++scope.parameter) {
            scopes.push_back(scope);
        }
    }
    return scopes;
}

double number_named(std::string_view name, const TemplateScope& scope) {
    const auto& scores = scope.experiment->results[scope.series].scores;
    const auto& at = scope.summary;
    const std::initializer_list<std::pair<std::string_view, double>> numbers{
        {"smape", scores.smape},
        {"rss", scores.rss},
        {"re", scores.relative_error},
        {"rrss", scores.relative_rss},
        {"ar2", scores.adjusted_r2},
        {"mean", at.mean},
        {"median", at.median},
        {"std", at.deviation},
        {"min", at.minimum},
        {"max", at.maximum},
        {"coordinate", scope.experiment->measurements.points[at.point][scope.parameter]}};
    return std::ranges::find_if(numbers, [&](const auto& number) { return number.first == name; })->second;
}

std::string scalar_text(const TemplatePiece& piece, const TemplateScope& scope) {
    const auto& experiment = *scope.experiment;
    if (piece.name == "metric" || piece.name == "callpath") {
        const auto member = piece.name == "metric" ? &Series::metric : &Series::region;
        const auto& name = experiment.measurements.series[scope.series].*member;
        const auto text = piece.format(printable(name));
        const bool hidden = piece.hide_repeats && scope.previous != nullptr && scope.previous->*member == name;
        return hidden ? std::string(text.size(), ' ') : text;
    }
    if (piece.name == "parameter") {
        return piece.format(printable(experiment.measurements.parameters[scope.parameter]));
    }
    if (piece.name == "model") {
        const auto notation = piece.text == "python" ? Notation::python : Notation::latex;
        return experiment.notation(experiment.results[scope.series], piece.text.empty() ? Notation::plain : notation);
    }
    return piece.format(number_named(piece.name, scope));
}

void fill_template(const std::vector<TemplatePiece>& pieces, const TemplateScope& scope, std::string& text) {
    for (const auto& piece : pieces) {
        if (piece.entry.empty()) {
            text += piece.name.empty() ? piece.text : scalar_text(piece, scope);
            continue;
        }
        std::string_view separator;
        for (const auto& entry : entry_scopes(piece.name, scope)) {
            text += separator;
            fill_template(piece.entry, entry, text);
            separator = piece.text;
        }
    }
}

std::map<std::string, std::size_t> positions_of(const std::vector<std::string>& names) {
    std::map<std::string, std::size_t> positions;
    for (const auto& name : names) {
        positions.emplace(name, positions.size());
    }
    return positions;
}

}  // namespace

std::string extrap_formatted(const ExtrapExperiment& experiment, std::string_view format) {
    const auto pieces = parse_extrap_template(format);
    const auto& series = experiment.measurements.series;
    const auto metrics = positions_of(experiment.distinct(&Series::metric));
    const auto regions = positions_of(experiment.distinct(&Series::region));
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> by_metric_and_region;
    for (std::size_t index = 0; index < series.size(); ++index) {
        by_metric_and_region[{metrics.at(series[index].metric), regions.at(series[index].region)}] = index;
    }
    std::string text;
    const Series* previous = nullptr;
    for (const auto& [position, index] : by_metric_and_region) {
        fill_template(pieces, {.experiment = &experiment, .series = index, .previous = previous}, text);
        text += '\n';
        previous = &series[index];
    }
    return text;
}

}  // namespace scalescout::report
