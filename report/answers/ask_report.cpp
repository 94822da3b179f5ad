#include <fmt/format.h>

#include <algorithm>

#include "base/option_name.hpp"
#include "base/units.hpp"
#include "modeler/data/parameters.hpp"
#include "report/answers/answers.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

using answers::AnsweredRegion;
using answers::AskResult;

std::string answer_text(double value, const AnsweredRegion& region) {
    if (std::isnan(value)) {
        return "none";
    }
    return region.sweep.whole ? fmt::format("{:.12g}", value) : rounded_text(value);
}

/// A plus marks the end of the search, unless a failure set it.
std::string open_answer_text(double value, const AnsweredRegion& region) {
    return answer_text(value, region) + (value == region.sweep.last && !region.ends_at_failure ? "+" : "");
}

std::vector<std::string> assumed_units(const AskResult& result) {
    const auto is_duration = [](std::string_view limit) {
        limit.remove_prefix(limit.rfind('=') + 1);
        return !parse_in(limit, "") && parse_duration(limit);
    };
    const auto lacks_unit = [](const Model& model) { return model.unit.empty(); };
    const auto& models = result.regions.front().models;
    if (std::ranges::any_of(result.question.within, is_duration) && std::ranges::all_of(models, lacks_unit)) {
        return {assumed_seconds_text(models[0].metric)};
    }
    return {};
}

Section ask_section(const AskResult& result) {
    const auto& question = result.question;
    const auto& first = result.regions.front();
    const auto& parameters = first.models[0].parameters;
    const auto interval = fmt::format("{:g}% interval", 100 * question.level);
    const bool with_metric = first.models.size() == 1 && std::ranges::any_of(result.regions, [&](const auto& region) {
                                 return region.models[0].metric != first.models[0].metric;
                             });
    Section section{.title = result.title};
    auto& [columns, rows] = section.table;
    columns = {{"region"},
               {"at"},
               {parameters[first.sweep.parameter], Align::right},
               {interval, Align::right},
               {"knee", Align::right},
               {"predicted there", Align::right},
               {interval, Align::right},
               {"safe for one run", Align::right},
               {"note"}};
    bool is_open = false;
    for (const auto& region : result.regions) {
        const auto& [value, low, high, safe] = region.answer;
        auto& row = rows.emplace_back();
        row = {series_name(region.models[0], with_metric),
               question.at.size() > 1 ? values_text(parameters, region.sweep.point, region.sweep.parameter) : "",
               question.up_to ? open_answer_text(value, region) : answer_text(value, region),
               std::isnan(low) && std::isnan(high) ? "-"
                                                   : answer_text(low, region) + " .. " + open_answer_text(high, region),
               std::isnan(region.knee) ? "" : answer_text(region.knee, region),
               "-",
               "-",
               question.within.empty() ? "" : answer_text(safe, region),
               region.note};
        is_open = is_open || row[3].ends_with('+');
        for (std::size_t index = 0; index < region.predictions.size(); ++index) {
            constexpr std::size_t prediction_column = 5;
            const auto& model = region.models[index];
            const auto& prediction = region.predictions[index];
            auto& cells = index == 0 ? rows.back() : rows.emplace_back(columns.size());
            cells[prediction_column] = (region.models.size() > 1 ? model.metric + " " : "") +
                                       rounded_text(prediction.value) + (model.unit.empty() ? "" : " ") + model.unit;
            cells[prediction_column + 1] = interval_text(prediction.low, prediction.high);
        }
    }
    section.table.drop_empty_columns();
    if (std::ranges::any_of(result.regions, [](const auto& region) { return !std::isnan(region.knee); })) {
        section.notes.push_back(fmt::format("From the knee on, doubling {} gains less than {:g}%.",
                                            parameters[first.sweep.parameter], 100 * analysis::least_gain_of_doubling));
    }
    std::ranges::copy(assumed_units(result), std::back_inserter(section.notes));
    if (is_open) {
        section.notes.emplace_back(fmt::format("+ marks the end of the search, which {} moves.", option_name("up-to")));
    }
    return section;
}

void write_answer(JsonWriter& json, const AnsweredRegion& region, const answers::Question& question) {
    const auto& parameters = region.models[0].parameters;
    const auto& [value, low, high, safe] = region.answer;
    write_identity(json.begin_object(), region.models[0]);
    json.field("parameter", parameters[region.sweep.parameter]).field("searched_up_to", region.sweep.last);
    write_point(json.key("at"), parameters, region.sweep.at(value));
    json.field("value", value).field("low", low).field("high", high).field("note", region.note);
    if (question.fastest) {
        json.field("knee", region.knee);
    }
    if (!question.within.empty()) {
        json.field("safe", safe);
    }
    if (!region.predictions.empty()) {
        write_point(json.key("prediction").begin_object().key("at"), parameters, region.sweep.at(value));
        write_prediction(json, region.predictions[0]);
        json.end_object().key("predictions").begin_array();
        for (std::size_t index = 0; index < region.predictions.size(); ++index) {
            write_identity(json.begin_object(), region.models[index]);
            write_prediction(json, region.predictions[index]);
            json.end_object();
        }
        json.end_array();
    }
    json.end_object();
}

}  // namespace

Document ask_document(const AskResult& result) {
    Document document{.warnings = result.warnings, .sections = {ask_section(result)}};
    JsonWriter json;
    json.begin_result(concatenated({document.warnings, assumed_units(result)}))
        .field("question", result.title)
        .field("level", result.question.level);
    json.key("answers").begin_array();
    for (const auto& region : result.regions) {
        write_answer(json, region, result.question);
    }
    document.json = json.end_array().end_object().text() + '\n';
    return document;
}

}  // namespace scalescout::report
