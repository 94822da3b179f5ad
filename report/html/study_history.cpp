#include "report/html/study_history.hpp"

#include "modeler/data/status.hpp"

namespace scalescout::report::html {
namespace {

using answers::StudyHistory;

constexpr std::size_t most_drawn_candidates = 5'000;

void write_runs(JsonWriter& json, const StudyHistory& history, const Ledger& ledger) {
    const auto& measured = history.measured;
    json.begin_array();
    for (std::size_t i = 0; i < ledger.executions.size(); ++i) {
        const auto& execution = ledger.executions[i];
        json.begin_object().field("at", measured.points[execution.point]);
        json.field("status", execution.progress < 1 ? "short" : status_name(execution.status));
        json.field("round", i < measured.runs.size() ? measured.runs[i].round : std::nullopt);
        json.field("seconds", execution.seconds).field("cost", execution.cost).end_object();
    }
    for (const auto& run : history.next_round) {
        json.begin_object().field("at", run.point).field("status", "planned").key("round").raw("null");
        json.field("cost", run.expected_cost).field("reason", run.reason);
        json.field("stopAfter", run.stop_after).end_object();
    }
    json.end_array();
}

void write_progress(JsonWriter& json, const StudyHistory& history) {
    json.field("metric", history.ledger.metric).field("unit", history.unit).key("progress").begin_array();
    for (const auto& [runs, spent, predictions] : history.progress) {
        json.begin_object().field("runs", runs).field("spent", spent).key("predictions").begin_array();
        for (const auto& prediction : predictions) {
            json.value(std::vector{prediction.value, prediction.low, prediction.high});
        }
        json.end_array().end_object();
    }
    json.end_array();
}

}  // namespace

void write_history(JsonWriter& json, const StudyHistory& history) {
    const auto& study = history.study;
    const auto& ledger = history.ledger;
    json.begin_object().field("parameters", study.parameters).field("values", study.values);
    json.field("targets", study.targets).field("budget", study.budget).field("spent", ledger.spent);
    json.field("conclusion", history.conclusion).key("candidates").begin_array();
    if (study.candidates.size() <= most_drawn_candidates) {
        for (const auto& candidate : study.candidates) {
            json.value(candidate.point);
        }
    }
    write_runs(json.end_array().key("runs"), history, ledger);
    write_progress(json, history);
    json.end_object();
}

}  // namespace scalescout::report::html
