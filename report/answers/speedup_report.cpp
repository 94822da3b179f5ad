#include <fmt/format.h>

#include <algorithm>

#include "base/option_name.hpp"
#include "report/answers/answers.hpp"
#include "report/answers/speedup_wording.hpp"

namespace scalescout::report {
namespace {

using answers::Estimate;
using answers::SpeedupResult;
using answers::SpeedupRow;
using answers::SpeedupSeries;

std::string core_hours_text(double factor, const Estimate& hours) {
    return rounded_text(factor * hours.value) + " core-hours" +
           (std::isnan(hours.low) ? "" : " (" + interval_text(factor * hours.low, factor * hours.high) + ")");
}

/// A predicted row has its intervals in a row below it, so that the table stays narrow enough for a page.
Table speedup_table(const SpeedupSeries& series, const SpeedupResult& result) {
    Table table{.columns = {{along_title(result), Align::right},
                            {""},
                            {metric_text(series.model), Align::right},
                            {speedup_title(result), Align::right},
                            {"efficiency", Align::right},
                            {core_hours_title(series), Align::right}}};
    const bool has_cost = !std::isnan(series.hour_rate.factor);
    for (const auto& [at, measured, value, speedup, efficiency, hours] : series.rows) {
        table.rows.push_back({fmt::format("{:.12g}", at[result.along]), measured ? "measured" : "predicted",
                              rounded_text(value.value), rounded_text(speedup.value), percent_text(efficiency.value),
                              has_cost ? rounded_text(hours.value) : ""});
        if (!measured) {
            const bool is_reference = std::isnan(speedup.low);
            table.rows.push_back(
                {"", fmt::format("{:g}% interval", 100 * result.options.level), interval_text(value.low, value.high),
                 is_reference ? "" : interval_text(speedup.low, speedup.high),
                 is_reference ? "" : percent_text(efficiency.low) + " .. " + percent_text(efficiency.high),
                 has_cost ? interval_text(hours.low, hours.high) : ""});
        }
    }
    table.drop_empty_columns();
    return table;
}

bool assumes_seconds(const SpeedupSeries& series) {
    return series.model.unit.empty() && !std::isnan(series.rows[series.recommended].core_hours.value);
}

Section speedup_section(const SpeedupSeries& series, const SpeedupResult& result) {
    const auto& options = result.options;
    const auto& chosen = series.rows[series.recommended];
    Section section{
        .title = fmt::format("{}: {} scaling", speedup_name(series, result.along), options.weak ? "weak" : "strong"),
        .table = speedup_table(series, result),
        .notes = {fmt::format("Recommended: {}={:.12g}, {}.", options.along, chosen.at[result.along], series.reason)}};
    if (options.runs && !std::isnan(series.hour_rate.factor)) {
        section.notes.push_back(fmt::format("Campaign: {:.12g} {} at that size cost {}.", *options.runs,
                                            series.hour_rate.work.empty() ? "runs" : series.hour_rate.work,
                                            core_hours_text(*options.runs, chosen.core_hours)));
    }
    if (assumes_seconds(series)) {
        section.notes.push_back(assumed_seconds_text(series.model.metric));
    }
    return section;
}

/// The fields of a row, for JSON and CSV alike. A rate has no run, so its cost is that of a unit of work.
std::vector<std::pair<std::string, double>> speedup_fields(const SpeedupRow& row, bool is_rate) {
    std::vector<std::pair<std::string, double>> fields{
        {"value", row.value.value}, {"low", row.value.low}, {"high", row.value.high}};
    const auto add = [&](const std::string& name, const Estimate& estimate) {
        fields.insert(fields.end(),
                      {{name, estimate.value}, {name + "_low", estimate.low}, {name + "_high", estimate.high}});
    };
    add("speedup", row.speedup);
    add("efficiency", row.efficiency);
    add("core_hours", is_rate ? Estimate{} : row.core_hours);
    add("core_hours_per_work", is_rate ? row.core_hours : Estimate{});
    return fields;
}

Table speedup_records(const SpeedupResult& result) {
    Table table{.columns = {{"region"}, {"metric"}, {"unit"}, {"categories"}}};
    for (const auto& parameter : result.parameters) {
        table.columns.push_back({parameter});
    }
    table.columns.insert(table.columns.end(), {{"measured"}, {"recommended"}});
    for (const auto& field : speedup_fields({}, false)) {
        table.columns.push_back({field.first});
    }
    for (const auto& series : result.series) {
        const auto& model = series.model;
        for (const auto& row : series.rows) {
            auto& cells = table.rows.emplace_back();
            cells = {model.region, model.metric, model.unit, labels_text(model.categories)};
            std::ranges::transform(row.at, std::back_inserter(cells), exact_text);
            cells.insert(cells.end(), {fmt::format("{}", row.measured),
                                       fmt::format("{}", &row == &series.rows[series.recommended])});
            for (const auto& field : speedup_fields(row, model.higher_is_better)) {
                cells.push_back(exact_text(field.second));
            }
        }
    }
    return table;
}

void write_speedup(JsonWriter& json, const SpeedupSeries& series, const SpeedupResult& result) {
    write_identity(json.begin_object(), series.model);
    json.field("higher_is_better", series.model.higher_is_better).key("rows").begin_array();
    for (const auto& row : series.rows) {
        write_point(json.begin_object().key("at"), result.parameters, row.at);
        json.field("measured", row.measured);
        for (const auto& [name, number] : speedup_fields(row, series.model.higher_is_better)) {
            if (!std::isnan(number) || name == "core_hours") {
                json.field(name, number);
            }
        }
        json.end_object();
    }
    const auto& chosen = series.rows[series.recommended];
    write_point(json.end_array().key("recommended").begin_object().key("at"), result.parameters, chosen.at);
    json.field("reason", series.reason).end_object();
    if (const auto runs = result.options.runs) {
        const auto& [value, low, high] = chosen.core_hours;
        json.key("campaign").begin_object().field("runs", *runs).field("core_hours", *runs * value);
        json.field("low", *runs * low).field("high", *runs * high).end_object();
    }
    json.end_object();
}

}  // namespace

Document speedup_document(const SpeedupResult& result, const std::vector<std::string>& panels) {
    Document document{
        .warnings = result.warnings, .records = speedup_records(result), .charts = speedup_charts(result, panels)};
    if (const auto hidden = std::ranges::count(result.series, false, &SpeedupSeries::shown); hidden > 0) {
        document.omission = fmt::format("{} more tables are not shown; {} shows the costliest regions.", hidden,
                                        option_name("top", "COUNT"));
    }
    auto warnings = document.warnings;
    for (const auto& series : result.series) {
        if (auto text = assumed_seconds_text(series.model.metric);
            assumes_seconds(series) && std::ranges::count(warnings, text) == 0) {
            warnings.push_back(std::move(text));
        }
    }
    JsonWriter json;
    json.begin_result(warnings).field("parameters", result.parameters).field("along", result.options.along);
    json.field("weak", result.options.weak).field("level", result.options.level).key("models").begin_array();
    for (const auto& series : result.series) {
        write_speedup(json, series, result);
        if (series.shown) {
            document.sections.push_back(speedup_section(series, result));
        }
    }
    document.json = json.end_array().end_object().text() + '\n';
    return document;
}

}  // namespace scalescout::report
