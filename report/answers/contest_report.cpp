#include <fmt/format.h>

#include <algorithm>

#include "modeler/data/parameters.hpp"
#include "report/answers/answers.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

using answers::Contest;
using answers::ContestResult;

std::string winner_text(const Contest& contest, const answers::RankedSize& size) {
    return size.has_winner()          ? contest.names[size.standings[0].variant]
           : size.standings[0].failed ? "none"
                                      : "no clear difference";
}

Section contest_section(const Contest& contest, const ContestResult& result) {
    const auto& parameters = contest.model.parameters;
    Section section{.title = series_name(contest.model, false) + ": " + metric_text(contest.model)};
    auto& [columns, rows] = section.table;
    columns = {{"at"}, {""}, {"winner"}, {"best", Align::right}};
    const auto first_variant = columns.size();
    for (const auto& name : contest.names) {
        columns.push_back({name, Align::right});
    }
    for (const auto& size : contest.sizes) {
        const auto& best = size.standings[0];
        auto& row = rows.emplace_back();
        row = {point_text(parameters, size.at), size.measured ? "" : "predicted", winner_text(contest, size),
               best.failed ? "-" : rounded_text(best.predicted.value)};
        row.resize(columns.size());
        for (const auto& one : size.standings) {
            row[first_variant + one.variant] = one.failed ? "failed"
                                               : &one == &best
                                                   ? "1"
                                                   : ratio_text(one.ratio.value, one.ratio.low, one.ratio.high);
        }
    }
    section.table.drop_empty_columns();
    for (const auto& [before, after, at, low, high, beyond_data] : contest.crossovers) {
        const auto held = values_text(parameters, at, result.along);
        section.notes.push_back(fmt::format("{} is better up to {}={} ({}{}), and {} beyond{}.", contest.names[before],
                                            parameters[result.along], rounded_text(at[result.along]),
                                            interval_text(low, high), beyond_data ? ", predicted" : "",
                                            contest.names[after], held.empty() ? "" : ", at " + held));
    }
    return section;
}

void write_contest(JsonWriter& json, const Contest& contest, const ContestResult& result) {
    const auto& parameters = contest.model.parameters;
    write_identity(json.begin_object(), contest.model);
    json.field("higher_is_better", contest.model.higher_is_better).key("sizes").begin_array();
    for (const auto& size : contest.sizes) {
        write_point(json.begin_object().key("at"), parameters, size.at);
        json.field("measured", size.measured);
        json.field("winner", size.has_winner() ? std::optional{winner_text(contest, size)} : std::nullopt);
        json.key("variants").begin_array();
        for (const auto& [variant, predicted, ratio, clearly_worse, failed] : size.standings) {
            json.begin_object().field("name", contest.names[variant]).field("failed", failed);
            if (!failed) {
                write_prediction(json, predicted);
                json.field("ratio", ratio.value).field("ratio_low", ratio.low).field("ratio_high", ratio.high);
            }
            json.field("clearly_worse", clearly_worse).end_object();
        }
        json.end_array().end_object();
    }
    json.end_array().key("crossovers").begin_array();
    for (const auto& [before, after, at, low, high, beyond_data] : contest.crossovers) {
        json.begin_object().field("before", contest.names[before]).field("after", contest.names[after]);
        write_point(json.field("parameter", parameters[result.along]).key("at"), parameters, at);
        json.field("low", low).field("high", high).field("beyond_data", beyond_data).end_object();
    }
    json.end_array().end_object();
}

}  // namespace

Document contest_document(const ContestResult& result) {
    Document document{.warnings = result.warnings};
    JsonWriter json;
    json.begin_result(document.warnings).field("parameters", result.contests.front().model.parameters);
    json.field("by", result.options.by).field("level", result.options.level).key("models").begin_array();
    for (const auto& contest : result.contests) {
        document.sections.push_back(contest_section(contest, result));
        write_contest(json, contest, result);
    }
    document.json = json.end_array().end_object().text() + '\n';
    return document;
}

}  // namespace scalescout::report
