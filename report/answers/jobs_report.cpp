#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "report/answers/answers.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

using answers::JobsResult;

constexpr std::size_t most_jobs_shown = 30;

/// As in "1-02:03:04", rounded up: to sbatch, 0 means no limit.
std::string sbatch_time(double seconds) {
    if (std::isnan(seconds)) {
        return "";
    }
    const double whole = std::ceil(seconds);
    const double days = std::floor(whole / 86400);
    const auto rest = static_cast<int>(std::fmod(whole, 86400));
    return fmt::format("{}{:02}:{:02}:{:02}", days > 0 ? fmt::format("{:.0f}-", days) : "", rest / 3600, rest / 60 % 60,
                       rest % 60);
}

std::string sbatch_memory(double bytes) {
    return std::isnan(bytes) ? "" : fmt::format("{:.0f}M", std::ceil(bytes / 0x1p20));
}

/// An earlier answer may be read again as the table, and is then replaced.
std::vector<std::size_t> kept_columns(const JobTable& table) {
    std::vector<std::size_t> kept;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        if (table.is_parameter[column] || !is_one_of(table.header[column], "time_limit memory_limit core_hours")) {
            kept.push_back(column);
        }
    }
    return kept;
}

Table jobs_table(const JobsResult& result, std::size_t count, std::string (*hours_text)(double)) {
    const auto kept = kept_columns(result.table);
    Table table;
    for (const auto column : kept) {
        table.columns.push_back(
            {result.table.header[column], result.table.is_parameter[column] ? Align::right : Align::left});
    }
    for (const char* title : {"time_limit", "memory_limit", "core_hours"}) {
        table.columns.push_back({title, Align::right});
    }
    for (std::size_t row = 0; row < count; ++row) {
        auto& cells = table.rows.emplace_back();
        for (const auto column : kept) {
            cells.push_back(result.table.rows[row].cells[column]);
        }
        const auto& [seconds, bytes, hours] = result.requests[row];
        cells.insert(cells.end(),
                     {sbatch_time(seconds), sbatch_memory(bytes), std::isnan(hours) ? "" : hours_text(hours)});
    }
    return table;
}

Section jobs_section(const JobsResult& result) {
    const auto count = result.requests.size();
    Section section{.table = jobs_table(result, std::min(count, most_jobs_shown), rounded_text)};
    section.table.drop_empty_columns();
    if (const auto& [value, low, high] = result.core_hours; !std::isnan(value)) {
        section.notes.push_back(fmt::format("Total of {} job{}: {} core-hours ({:g}% interval {}).", count,
                                            count == 1 ? "" : "s", rounded_text(value), 100 * result.options.level,
                                            interval_text(low, high)));
    }
    std::vector metrics{result.time_metric, result.memory_metric};
    std::erase(metrics, "");
    section.notes.push_back(fmt::format("A run exceeds each limit with a probability of {:g}%. They are for {}.",
                                        100 * result.options.risk, name_list(metrics)));
    return section;
}

std::string jobs_json(const JobsResult& result, const std::vector<std::string>& warnings) {
    const auto& table = result.table;
    auto others = kept_columns(table);
    std::erase_if(others, [&](std::size_t column) { return table.is_parameter[column]; });
    JsonWriter json;
    json.begin_result(warnings).field("risk", result.options.risk).field("level", result.options.level);
    json.key("core_hours").begin_object().field("value", result.core_hours.value);
    json.field("low", result.core_hours.low).field("high", result.core_hours.high).end_object();
    json.key("jobs").begin_array();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        json.begin_object();
        for (const auto column : others) {
            const auto& name = table.header[column];
            json.field(name == "at" ? "column_at" : name, table.rows[row].cells[column]);
        }
        write_point(json.key("at"), result.parameters, table.rows[row].at);
        const auto& [seconds, bytes, hours] = result.requests[row];
        json.field("time_limit", seconds).key("memory_limit");
        json.raw(std::isnan(bytes) ? "null" : fmt::format("{:.0f}", bytes)).field("core_hours", hours).end_object();
    }
    return json.end_array().end_object().text() + '\n';
}

}  // namespace

Document jobs_document(const JobsResult& result) {
    const auto count = result.requests.size();
    Document document{.warnings = result.warnings,
                      .sections = {jobs_section(result)},
                      .records = jobs_table(result, count, exact_text)};
    if (count > most_jobs_shown) {
        document.omission = fmt::format("{} more jobs are not shown; {} lists all.", count - most_jobs_shown,
                                        option_name("format", "csv"));
    }
    document.json = jobs_json(result, document.warnings);
    return document;
}

}  // namespace scalescout::report
