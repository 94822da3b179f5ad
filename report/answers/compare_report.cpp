#include <fmt/format.h>

#include <algorithm>

#include "modeler/data/parameters.hpp"
#include "report/answers/answers.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

using answers::ComparedRegion;
using answers::CompareResult;

/// As in "p=8..512", for the parameters that change.
std::string span_text(const std::vector<std::string>& parameters, const analysis::Span& span) {
    std::string text;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (span.from[i] != span.to[i]) {
            text += fmt::format("{}{}={}..{}", text.empty() ? "" : ",", parameters[i], span.from[i], span.to[i]);
        }
    }
    return text;
}

std::vector<Section> compare_sections(const CompareResult& result) {
    const auto& parameters = result.old_version.parameters;
    const auto& series = result.old_version.series;
    const bool with_metric =
        std::ranges::any_of(series, [&](const auto& one) { return one.metric != series[0].metric; });
    std::vector<Section> sections(result.regions.empty() ? 0 : 1);
    Table table{.columns = {{"region"},
                            {"scales"},
                            {"worse", Align::right},
                            {"along"},
                            {"old growth", Align::right},
                            {"new growth", Align::right},
                            {"cost, new/old", Align::right},
                            {"share", Align::right}}};
    for (const auto* region : by_concern(result)) {
        const auto& [span, old_growth, new_growth, growth, cost] = region->comparison;
        const auto name = series_name(region->new_model, with_metric);
        table.rows.push_back({name, region->verdict, percent_text(growth.above), span_text(parameters, span),
                              rounded_text(old_growth) + "x", rounded_text(new_growth) + "x",
                              ratio_text(cost.value, cost.low, cost.high), percent_text(region->share)});
        if (region->verdict == "worse" && !region->is_cliff && !region->is_total) {
            sections.push_back({.notes = {name, "  old: " + to_string(region->old_model.formula, parameters),
                                          "  new: " + to_string(region->new_model.formula, parameters)}});
        }
    }
    if (!sections.empty()) {
        sections.front().table = std::move(table);
    }
    auto& verdicts = sections.emplace_back().notes;
    for (const auto& [model, kind, message] : result.regressions) {
        verdicts.push_back(fmt::format("FAILED: {}: {}.", series_name(model, with_metric), message));
    }
    if (verdicts.empty()) {
        verdicts.emplace_back("Passed.");
    }
    return sections;
}

void write_ratio(JsonWriter& json, const analysis::Ratio& ratio, const std::string& verdict) {
    json.begin_object().field("value", ratio.value).field("low", ratio.low).field("high", ratio.high);
    json.field("probability_worse", ratio.above).field("probability_better", ratio.below);
    json.field("verdict", verdict).end_object();
}

void write_compared(JsonWriter& json, const CompareResult& result, const ComparedRegion& region) {
    const auto& parameters = result.old_version.parameters;
    const auto& [span, old_growth, new_growth, growth, cost] = region.comparison;
    write_identity(json.begin_object(), region.new_model);
    json.field("higher_is_better", region.new_model.higher_is_better);
    json.field("old_formula", to_string(region.old_model.formula, parameters));
    json.field("new_formula", to_string(region.new_model.formula, parameters));
    write_point(json.key("from"), parameters, span.from);
    write_point(json.key("to"), parameters, span.to);
    json.field("old_growth", old_growth).field("new_growth", new_growth);
    write_ratio(json.key("growth"), growth, region.verdict);
    write_ratio(json.key("cost"), cost, region.cost_verdict);
    json.field("share", region.share).end_object();
}

std::string compare_json(const CompareResult& result, const std::vector<std::string>& warnings) {
    JsonWriter json;
    json.begin_result(warnings).field("parameters", result.old_version.parameters).field("level", result.options.level);
    json.field("tolerance", result.options.tolerance).field("passed", result.regressions.empty());
    json.key("regressions").begin_array();
    for (const auto& [model, kind, message] : result.regressions) {
        write_identity(json.begin_object(), model);
        json.field("kind", kind).field("message", message).end_object();
    }
    for (const bool totals : {false, true}) {
        json.end_array().key(totals ? "totals" : "regions").begin_array();
        for (const auto& region : result.regions) {
            if (region.is_total == totals) {
                write_compared(json, result, region);
            }
        }
    }
    return json.end_array().end_object().text() + '\n';
}

}  // namespace

Document compare_document(const CompareResult& result) {
    return {.warnings = result.warnings,
            .sections = compare_sections(result),
            .json = compare_json(result, result.warnings),
            .passed = result.regressions.empty()};
}

}  // namespace scalescout::report
