#include "report/answers/culprits_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/json_writer.hpp"
#include "base/option_name.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

/// In the order of `Cause::Kind`.
constexpr std::array cause_names{"unknown", "more_calls", "dearer_calls", "more_bytes", "waiting", "imbalance"};

std::string unit_suffix(const Culprits& result) {
    return result.unit.empty() ? "" : " " + result.unit;
}

std::string time_in(const Culprits& result, double time) {
    return rounded_text(time) + unit_suffix(result);
}

std::string cause_text(const Cause& cause, const Culprits& result) {
    const auto change = [&](auto text_of) { return text_of(cause.before) + " to " + text_of(cause.after); };
    switch (cause.kind) {
        case Cause::Kind::more_calls:
            return "more calls: " + change(rounded_text);
        case Cause::Kind::more_bytes:
            return "more bytes: " + change(rounded_text);
        case Cause::Kind::dearer_calls:
            return fmt::format("{}: {} to {} each",
                               cause.after > cause.before ? "dearer calls" : "calls shrink too slowly",
                               rounded_text(cause.before), time_in(result, cause.after));
        case Cause::Kind::waiting:
            return fmt::format("waits for {}: balance {}", cause.waits_for, change(percent_text));
        case Cause::Kind::imbalance:
            return "imbalance: balance " + change(percent_text);
        case Cause::Kind::unknown:
            break;
    }
    return "";
}

std::string culprit_name(const Culprit& culprit) {
    return culprit.region + (culprit.paths.empty() ? "" : fmt::format(" ({} paths)", culprit.paths.size()));
}

std::string culprits_title(const CulpritList& list, const Culprits& result) {
    const auto& options = result.options;
    return fmt::format("Culprits at {}, under {} scaling in {}{}{}", point_text(result.parameters, options.target),
                       options.weak ? "weak" : "strong", result.parameters[options.along],
                       list.categories.empty() ? "" : ", for ", labels_text(list.categories));
}

Table culprits_table(const CulpritList& list, const Culprits& result) {
    Table table{.columns = {{"region"},
                            {result.options.metric + " lost", Align::right},
                            {fmt::format("{:g}% interval", 100 * result.options.level), Align::right},
                            {"share", Align::right},
                            {"cause"}}};
    for (const auto& culprit : list.culprits) {
        table.rows.push_back({culprit_name(culprit), time_in(result, culprit.lost),
                              interval_text(culprit.low, culprit.high), percent_text(culprit.share),
                              cause_text(culprit.cause, result)});
    }
    table.drop_empty_columns();
    return table;
}

std::vector<std::string> culprits_notes(const CulpritList& list, const Culprits& result) {
    std::vector<std::string> notes{
        list.culprits.empty()
            ? fmt::format("No region is shown to lose {:g}% of the time there.", 100 * result.options.least_share)
            : fmt::format("The run would take {} and lose {}. The list explains {} of that loss.",
                          time_in(result, list.total), time_in(result, list.lost), percent_text(list.explained))};
    if (list.omitted > 0) {
        notes.push_back(fmt::format("{} more region{} time too; {} {} lists all.", list.omitted,
                                    list.omitted == 1 ? " loses" : "s lose", option_name("top"),
                                    list.culprits.size() + list.omitted));
    }
    for (const auto& suspect : list.suspects) {
        notes.push_back(
            fmt::format("{} may lose {} ({} likely to lose any). A run at {} would settle it.", culprit_name(suspect),
                        interval_text(suspect.low, suspect.high) + unit_suffix(result),
                        percent_text(suspect.probability), point_text(result.parameters, suspect.next_run)));
    }
    return notes;
}

void write_culprit(JsonWriter& json, const Culprit& culprit, const CulpritList& list, const Culprits& result) {
    write_identity(json.begin_object(), {.region = culprit.region,
                                         .metric = result.options.metric,
                                         .unit = result.unit,
                                         .categories = list.categories});
    json.field("lost", culprit.lost).field("low", culprit.low).field("high", culprit.high);
    json.field("share", culprit.share).field("probability", culprit.probability);
    if (!culprit.paths.empty()) {
        json.field("paths", culprit.paths);
    }
    if (const auto& cause = culprit.cause; cause.kind != Cause::Kind::unknown) {
        json.key("cause").begin_object().field("kind", cause_names.at(static_cast<std::size_t>(cause.kind)));
        json.field("before", cause.before).field("after", cause.after);
        if (!cause.waits_for.empty()) {
            json.field("waits_for", cause.waits_for);
        }
        json.end_object();
    }
    if (!culprit.next_run.empty()) {
        write_point(json.key("next_run"), result.parameters, culprit.next_run);
    }
    json.end_object();
}

std::string culprits_json(const Culprits& result) {
    JsonWriter json;
    json.begin_result(result.warnings).field("level", result.options.level);
    write_point(json.key("at"), result.parameters, result.options.target);
    for (const auto& [name, entries] :
         {std::pair("culprits", &CulpritList::culprits), std::pair("suspects", &CulpritList::suspects)}) {
        json.key(name).begin_array();
        for (const auto& list : result.lists) {
            for (const auto& culprit : list.*entries) {
                write_culprit(json, culprit, list, result);
            }
        }
        json.end_array();
    }
    json.key("totals").begin_array();
    for (const auto& list : result.lists) {
        write_identity(
            json.begin_object(),
            {.region = "total", .metric = result.options.metric, .unit = result.unit, .categories = list.categories});
        json.field("value", list.total).field("lost", list.lost).field("explained", list.explained);
        json.field("omitted", list.omitted).end_object();
    }
    return json.end_array().end_object().text() + '\n';
}

}  // namespace

std::vector<Section> culprits_sections(const Culprits& result) {
    std::vector<Section> sections(result.lists.size());
    std::ranges::transform(result.lists, sections.begin(), [&](const CulpritList& list) {
        return Section{culprits_title(list, result), culprits_table(list, result), culprits_notes(list, result)};
    });
    return sections;
}

Document culprits_document(const Culprits& result) {
    return {.warnings = result.warnings, .sections = culprits_sections(result), .json = culprits_json(result)};
}

}  // namespace scalescout::report
