#include "report/answers/ask_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

std::string answer_text(double value, const analysis::Sweep& sweep) {
    if (std::isnan(value)) {
        return "none";
    }
    return (sweep.whole ? fmt::format("{:.12g}", value) : rounded_text(value)) + (value == sweep.last ? "+" : "");
}

}  // namespace

std::string ask_text(const AskResult& result) {
    const auto& first = result.regions.front();
    const auto interval = fmt::format("{:g}% interval", 100 * result.level);
    Table table{.columns = {{"region"},
                            {first.model.parameters[first.sweep.parameter], Align::right},
                            {interval, Align::right},
                            {"predicted there", Align::right},
                            {interval, Align::right}}};
    if (first.safe) {
        table.columns.push_back({"safe for one run", Align::right});
    }
    const bool with_metric = std::ranges::any_of(
        result.regions, [&](const auto& region) { return region.model.metric != first.model.metric; });
    bool at_end = false;
    for (const auto& [model, sweep, answer, safe, prediction] : result.regions) {
        table.rows.push_back(
            {series_name(model, with_metric), answer_text(answer.value, sweep),
             answer_text(answer.low, sweep) + " .. " + answer_text(answer.high, sweep),
             prediction ? rounded_text(prediction->value) + (model.unit.empty() ? "" : " ") + model.unit : "-",
             prediction ? interval_text(prediction->low, prediction->high) : "-",
             safe ? answer_text(*safe, sweep) : ""});
        at_end = at_end || answer.high == sweep.last;
    }
    return printable(result.question) + '\n' + table.text() +
           (at_end ? "\n+ marks the end of the search, which --up-to moves.\n" : "");
}

std::string ask_json(const AskResult& result) {
    JsonWriter json;
    json.begin_result(result.warnings).field("question", result.question).field("level", result.level);
    json.key("answers").begin_array();
    for (const auto& [model, sweep, answer, safe, prediction] : result.regions) {
        write_identity(json.begin_object(), model);
        json.field("parameter", model.parameters[sweep.parameter]).field("searched_up_to", sweep.last);
        json.field("value", answer.value).field("low", answer.low).field("high", answer.high);
        if (safe) {
            json.field("safe", *safe);
        }
        if (prediction) {
            write_point(json.key("prediction").begin_object().key("at"), model.parameters, sweep.at(answer.value));
            write_prediction(json, *prediction);
            json.end_object();
        }
        json.end_object();
    }
    return json.end_array().end_object().text() + '\n';
}

}  // namespace scalescout::report
