#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/json_writer.hpp"
#include "experiments/statistics.hpp"
#include "experiments/transfer/transfer.hpp"
#include "report/text/table.hpp"

namespace scalescout::transfer {
namespace {

constexpr std::size_t most_runs_shown = 10;

report::Table keyed_table(const Result& result, std::initializer_list<const char*> titles) {
    report::Table table;
    for (const auto& name : result.key_names) {
        table.columns.push_back({name});
    }
    for (const auto* title : titles) {
        table.columns.push_back({title, report::Align::right});
    }
    return table;
}

void add_run(report::Table& table, const TransferredRun& run, int digits) {
    auto& cells = table.rows.emplace_back(run.key);
    for (const double value : {run.source_time, run.time / run.source_time, run.time, run.low, run.high}) {
        cells.push_back(fmt::format("{:.{}g}", value, digits));
    }
}

std::string scores_text(const Result& result) {
    report::Table table{{{"learner"}, {"cross-validated error", report::Align::right}, {"used"}}, {}};
    for (const auto& score : result.scores) {
        table.rows.push_back({std::string(score.learner),
                              std::isnan(score.error) ? "-" : fmt::format("{:.1f}%", 100 * std::expm1(score.error)),
                              score.used ? "yes" : ""});
    }
    return table.text();
}

std::string runs_text(const Result& result) {
    std::vector<const TransferredRun*> predicted;
    std::vector<double> ratios;
    for (const auto& run : result.runs) {
        ratios.push_back(run.time / run.source_time);
        if (!run.measured) {
            predicted.push_back(&run);
        }
    }
    auto text = fmt::format(
        "{} runs measured, {} predicted. The target takes {:.3g} to {:.3g} times as long (median {:.3g}).\n",
        result.runs.size() - predicted.size(), predicted.size(), std::ranges::min(ratios), std::ranges::max(ratios),
        experiments::quantile_of(ratios, 0.5));
    auto table = keyed_table(result, {"source time", "relative", "time", "low", "high"});
    const auto shown = std::min(predicted.size(), most_runs_shown);
    for (std::size_t index = 0; index < shown; ++index) {
        add_run(table, *predicted[index * predicted.size() / shown], 3);
    }
    if (shown > 0) {
        text += fmt::format("\n{}Intervals at {:g}%.{}\n", table.text(), 100 * result.level,
                            shown < predicted.size() ? " --format csv lists every run." : "");
    }
    return text;
}

void write_key(JsonWriter& json, const Result& result, const std::vector<std::string>& key) {
    json.key("key").begin_object();
    for (std::size_t column = 0; column < key.size(); ++column) {
        json.field(result.key_names[column], key[column]);
    }
    json.end_object();
}

}  // namespace

std::string to_text(const Result& result) {
    auto text = result.runs.empty() ? "" : scores_text(result) + "\n" + runs_text(result);
    if (!result.suggested.empty()) {
        auto table = keyed_table(result, {});
        table.rows = result.suggested;
        text += fmt::format("{}Runs to make on the target:\n{}", text.empty() ? "" : "\n", table.text());
    }
    return text;
}

std::string to_csv(const Result& result) {
    if (result.runs.empty()) {
        auto table = keyed_table(result, {"time"});
        for (const auto& key : result.suggested) {
            table.rows.emplace_back(key).emplace_back();
        }
        return table.csv();
    }
    auto table = keyed_table(result, {"source_time", "relative_time", "time", "low", "high", "measured", "unlike"});
    for (const auto& run : result.runs) {
        add_run(table, run, 6);
        table.rows.back().emplace_back(run.measured ? "1" : "0");
        table.rows.back().emplace_back(run.unlike ? "1" : "0");
    }
    return table.csv();
}

std::string to_json(const Result& result) {
    JsonWriter json;
    json.begin_result(result.warnings).field("level", result.level).key("learners").begin_array();
    for (const auto& score : result.scores) {
        json.begin_object().field("name", score.learner).field("error", std::expm1(score.error));
        json.field("used", score.used).end_object();
    }
    json.end_array().key("runs").begin_array();
    for (const auto& run : result.runs) {
        write_key(json.begin_object(), result, run.key);
        json.field("source_time", run.source_time).field("relative_time", run.time / run.source_time);
        json.field("time", run.time).field("low", run.low).field("high", run.high).field("measured", run.measured);
        json.field("unlike", run.unlike).end_object();
    }
    json.end_array().key("suggested").begin_array();
    for (const auto& key : result.suggested) {
        write_key(json.begin_object(), result, key);
        json.end_object();
    }
    return json.end_array().end_object().text() + "\n";
}

}  // namespace scalescout::transfer
