#include "report/answers/culprits_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "base/option_name.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/profile.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

/// In the order of `Cause::Kind`.
constexpr std::array cause_names{"unknown", "more_calls", "dearer_calls", "more_bytes", "waiting", "imbalance"};

/// A call path keeps this many characters, however narrow the terminal.
constexpr std::size_t least_path_width = 40;

bool is_from_profiler(const Culprits& result) {
    return result.options.metric.starts_with(self_prefix);
}

/// What is too long even with brief names loses its first names, and then its last letters.
std::string short_path(std::string_view region, const Culprits& result, std::size_t width) {
    if (!is_from_profiler(result) && region.size() <= width) {
        return std::string(region);
    }
    const auto brief = brief_path(region);
    const auto names = call_path(brief);
    for (auto first = names.begin();; ++first) {
        const auto* const start = first == names.begin() || *first == "..." ? "" : "...->";
        auto text = fmt::format("{}{}", start, fmt::join(first, names.end(), call_separator));
        if (text.size() <= width) {
            return text;
        }
        if (first + 1 == names.end()) {
            return fmt::format("{:.{}}...", text, width - 3);
        }
    }
}

/// As in "solve (solver.c:12)".
std::string function_text(std::string_view label) {
    const auto [name, file, line, is_library] = frame_of(label);
    return fmt::format("{:.{}}", bare_name(name), 2 * least_path_width) +
           (line > 0 ? fmt::format(" ({}:{})", file, line) : "");
}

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
            return fmt::format("waits for {}: balance {}", short_path(cause.waits_for, result, least_path_width),
                               change(percent_text));
        case Cause::Kind::imbalance:
            return "imbalance: balance " + change(percent_text);
        case Cause::Kind::unknown:
            break;
    }
    return "";
}

std::string culprit_name(const Culprit& culprit, const Culprits& result, std::size_t width) {
    const bool is_function = !culprit.paths.empty() && !is_from_profiler(result);
    const auto paths = is_function ? fmt::format(" ({} paths)", culprit.paths.size()) : "";
    return short_path(culprit.region, result, width - paths.size()) + paths;
}

std::string culprits_title(const CulpritList& list, const Culprits& result) {
    const auto& options = result.options;
    return fmt::format("Culprits at {}, {}{}{}", point_text(result.parameters, options.target),
                       options.ideal ? "against growth like " + options.ideal->text
                                     : fmt::format("under {} scaling in {}", options.weak ? "weak" : "strong",
                                                   result.parameters[options.along]),
                       list.categories.empty() ? "" : ", for ", labels_text(list.categories));
}

Table culprits_table(const CulpritList& list, const Culprits& result, std::size_t width) {
    Table table{.columns = {{"region"},
                            {result.options.metric.substr(is_from_profiler(result) ? self_prefix.size() : 0) + " lost",
                             Align::right},
                            {fmt::format("{:g}% interval", 100 * result.options.level), Align::right},
                            {"share", Align::right},
                            {"cause"}}};
    for (const auto& culprit : list.culprits) {
        table.rows.push_back({"?", time_in(result, culprit.lost), interval_text(culprit.low, culprit.high),
                              percent_text(culprit.share),
                              is_from_profiler(result) ? "" : cause_text(culprit.cause, result)});
    }
    table.drop_empty_columns();
    const auto nameless = table.text();
    std::size_t taken = 0;
    for (const auto line : split(nameless, "\n")) {
        taken = std::max(taken, line.size() - std::min(line.size(), table.columns[0].title.size()));
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        table.rows[row][0] =
            culprit_name(list.culprits[row], result, std::max(width, taken + least_path_width) - taken);
    }
    return table;
}

/// Where to look, and how soon it matters.
std::string culprit_story(const Culprit& culprit, const Culprits& result) {
    auto near = culprit.takes_over;
    for (auto& value : near) {
        value = std::stod(fmt::format("{:.2g}", value));
    }
    const auto cause = is_from_profiler(result) ? cause_text(culprit.cause, result) : "";
    return fmt::format("{}{} has {} of the largest run{}.{}", function_text(call_path(culprit.region).back()),
                       culprit.caller.empty() ? "" : ", called by " + function_text(culprit.caller) + ",",
                       percent_text(culprit.measured_share),
                       near.empty() ? "" : ", and takes over near " + point_text(result.parameters, near),
                       cause.empty() ? "" : " Cause: " + cause + ".");
}

std::vector<std::string> culprits_notes(const CulpritList& list, const Culprits& result) {
    std::vector<std::string> notes;
    if (is_from_profiler(result) || result.options.ideal) {
        std::ranges::transform(list.culprits, std::back_inserter(notes),
                               [&](const Culprit& culprit) { return culprit_story(culprit, result); });
    }
    notes.push_back(
        list.culprits.empty()
            ? fmt::format("No region is shown to lose {:g}% of the time there.", 100 * result.options.least_share)
            : fmt::format("The run would take {} and lose {}. The list explains {} of that loss.",
                          time_in(result, list.total), time_in(result, list.lost), percent_text(list.explained)));
    for (const auto& culprit : list.culprits) {
        if (culprit.may_fade) {
            notes.push_back(
                fmt::format("{} matters if its growth goes on, which its model doubts. A larger run would tell.",
                            culprit_name(culprit, result, 2 * least_path_width)));
        }
    }
    if (list.omitted > 0) {
        notes.push_back(fmt::format("{} more region{} time too; {} {} lists all.", list.omitted,
                                    list.omitted == 1 ? " loses" : "s lose", option_name("top"),
                                    list.culprits.size() + list.omitted));
    }
    for (const auto& suspect : list.suspects) {
        notes.push_back(fmt::format("{} may lose {} ({} likely to lose any). A run at {} would settle it.",
                                    culprit_name(suspect, result, 2 * least_path_width),
                                    interval_text(suspect.low, suspect.high) + unit_suffix(result),
                                    percent_text(suspect.probability),
                                    point_text(result.parameters, suspect.next_run)));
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
    json.field("measured_share", culprit.measured_share);
    if (!culprit.takes_over.empty()) {
        write_point(json.key("takes_over"), result.parameters, culprit.takes_over);
    }
    if (!culprit.caller.empty()) {
        json.field("caller", frame_of(culprit.caller).name);
    }
    if (const auto owner = frame_of(owner_in(call_path(culprit.region))); owner.line > 0) {
        json.field("file", owner.file).field("line", owner.line);
    }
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

}  // namespace

void write_culprit_lists(JsonWriter& json, const Culprits& result) {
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
    json.end_array();
}

std::vector<Section> culprits_sections(const Culprits& result, std::size_t width) {
    std::vector<Section> sections(result.lists.size());
    std::ranges::transform(result.lists, sections.begin(), [&](const CulpritList& list) {
        return Section{culprits_title(list, result), culprits_table(list, result, width), culprits_notes(list, result)};
    });
    return sections;
}

Document culprits_document(const Culprits& result) {
    JsonWriter json;
    json.begin_result(result.warnings).field("level", result.options.level);
    write_point(json.key("at"), result.parameters, result.options.target);
    write_culprit_lists(json, result);
    return {.warnings = result.warnings,
            .sections = culprits_sections(result, terminal_width()),
            .json = json.end_object().text() + '\n'};
}

}  // namespace scalescout::report
