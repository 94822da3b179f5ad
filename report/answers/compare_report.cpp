#include "report/answers/compare_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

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

std::string ratio_text(const analysis::Ratio& ratio) {
    return fmt::format("{}x ({})", rounded_text(ratio.value), interval_text(ratio.low, ratio.high));
}

void write_ratio(JsonWriter& json, const CompareResult& result, const analysis::Ratio& ratio) {
    json.begin_object().field("value", ratio.value).field("low", ratio.low).field("high", ratio.high);
    json.field("probability_worse", ratio.above).field("probability_better", ratio.below);
    json.field("verdict", result.verdict(ratio)).end_object();
}

}  // namespace

std::string CompareResult::verdict(const analysis::Ratio& ratio) const {
    if (ratio.above >= level) {
        return "worse";
    }
    if (ratio.below >= level) {
        return "better";
    }
    return ratio.above > 1 - level || ratio.below > 0.5 ? "unsure" : "same";
}

std::string compare_text(const CompareResult& result) {
    std::vector<const ComparedRegion*> order;
    bool with_metric = false;
    for (const auto& region : result.regions) {
        order.push_back(&region);
        with_metric = with_metric || region.new_model.metric != result.regions[0].new_model.metric;
    }
    std::ranges::stable_sort(order, std::greater{}, [](const ComparedRegion* region) {
        return std::pair{std::round(100 * region->comparison.growth.above), region->share};
    });
    Table table{.columns = {{"region"},
                            {"scales"},
                            {"worse", Align::right},
                            {"along"},
                            {"old growth", Align::right},
                            {"new growth", Align::right},
                            {"cost, new/old", Align::right},
                            {"share", Align::right}}};
    std::string formulas;
    for (const auto* region : order) {
        const auto& comparison = region->comparison;
        const auto name = series_name(region->new_model, with_metric);
        const auto verdict = result.verdict(comparison.growth);
        table.rows.push_back({name, verdict, percent_text(comparison.growth.above),
                              span_text(result.parameters, comparison.span), rounded_text(comparison.old_growth) + "x",
                              rounded_text(comparison.new_growth) + "x", ratio_text(comparison.cost),
                              percent_text(region->share)});
        if (verdict == "worse") {
            formulas += fmt::format("\n{}\n  old: {}\n  new: {}\n", printable(name),
                                    printable(to_string(region->old_model.formula, result.parameters)),
                                    printable(to_string(region->new_model.formula, result.parameters)));
        }
    }
    return table.text() + formulas;
}

std::string compare_json(const CompareResult& result) {
    JsonWriter json;
    json.begin_result(result.warnings).field("parameters", result.parameters).field("level", result.level);
    json.field("tolerance", result.tolerance).key("regions").begin_array();
    for (const auto& [old_model, new_model, comparison, share] : result.regions) {
        write_identity(json.begin_object(), new_model);
        json.field("old_formula", to_string(old_model.formula, result.parameters));
        json.field("new_formula", to_string(new_model.formula, result.parameters));
        write_point(json.key("from"), result.parameters, comparison.span.from);
        write_point(json.key("to"), result.parameters, comparison.span.to);
        json.field("old_growth", comparison.old_growth).field("new_growth", comparison.new_growth);
        write_ratio(json.key("growth"), result, comparison.growth);
        write_ratio(json.key("cost"), result, comparison.cost);
        json.field("share", share).end_object();
    }
    return json.end_array().end_object().text() + '\n';
}

}  // namespace scalescout::report
