#include "report/html/study_history.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>
#include <array>
#include <map>

#include "answers/total.hpp"
#include "base/order.hpp"
#include "base/parallel.hpp"
#include "modeler/data/call_tree.hpp"
#include "study/ledger.hpp"

namespace scalescout::report::html {
namespace {

constexpr std::size_t most_progress_steps = 30;
constexpr std::size_t most_timelines = 8;
constexpr std::size_t most_drawn_candidates = 5'000;

void write_runs(JsonWriter& json, const StudyHistory& history, const Ledger& ledger) {
    static constexpr std::array status_names{"ok", "failed", "timeout", "pending"};
    const auto& measured = history.measured;
    json.begin_array();
    for (std::size_t i = 0; i < ledger.executions.size(); ++i) {
        const auto& execution = ledger.executions[i];
        json.begin_object().field("at", measured.points[execution.point]);
        json.field("status", status_names.at(static_cast<std::size_t>(execution.status)));
        json.field("round", i < measured.runs.size() ? measured.runs[i].round : std::nullopt);
        json.field("seconds", execution.seconds).field("cost", execution.cost).end_object();
    }
    for (const auto& run : history.next_round) {
        json.begin_object().field("at", run.point).field("status", "planned").key("round").raw("null");
        json.field("cost", run.expected_cost).field("reason", run.reason).end_object();
    }
    json.end_array();
}

/// The samples of one region, or the sums of several, by the ledger's numbering of executions.
using Timeline = std::map<std::size_t, Sample>;

/// The regions that are largest at the first target stay apart, because each has a simple formula where their sum has
/// none. The others are summed, so that a large profile is not refitted at every step.
std::vector<Timeline> timelines_of(const StudyHistory& history, const Ledger& ledger, std::vector<std::size_t> parts) {
    const auto& measured = history.measured;
    std::vector<double> sizes(measured.series.size());
    for (const auto part : parts) {
        const auto& model = history.models[part];
        sizes[part] = model.error.empty() ? model.predict(history.study.targets.front()).value : 0;
    }
    std::ranges::stable_sort(parts, std::greater{}, [&](std::size_t part) { return sizes[part]; });

    std::vector<std::vector<std::size_t>> unnamed(measured.points.size());
    for (std::size_t i = measured.runs.size(); i < ledger.executions.size(); ++i) {
        unnamed[ledger.executions[i].point].push_back(i);
    }
    std::vector<Timeline> timelines(std::min(parts.size(), most_timelines));
    for (std::size_t rank = 0; rank < parts.size(); ++rank) {
        auto& timeline = timelines[std::min(rank, most_timelines - 1)];
        std::vector<std::size_t> seen(measured.points.size());
        for (const auto& sample : measured.series[parts[rank]].samples) {
            const auto execution = sample.run != no_run ? sample.run : unnamed[sample.point].at(seen[sample.point]++);
            timeline.try_emplace(execution, Sample{sample.point, 0, sample.run}).first->second.value += sample.value;
        }
    }
    return timelines;
}

/// Empty if there are so few points that the interval would only show the prior.
analysis::Total total_up_to(std::size_t last, const std::vector<Timeline>& timelines, const StudyHistory& history) {
    const auto& measured = history.measured;
    analysis::Total total;
    std::size_t most_points = 0;
    for (const auto& timeline : timelines) {
        Series so_far;
        for (const auto& [execution, sample] : std::ranges::subrange(timeline.begin(), timeline.upper_bound(last))) {
            so_far.samples.push_back(sample);
        }
        if (auto model = fit(measured, so_far, history.fit_options); model.error.empty()) {
            most_points = std::max(most_points, model.point_count);
            total.parts.push_back(std::move(model));
        }
    }
    return most_points < measured.parameters.size() + 2 ? analysis::Total{} : total;
}

void write_progress(JsonWriter& json, const StudyHistory& history, const Ledger& ledger, double level) {
    const auto parts = parts_of_whole(history.measured, ledger.metric);
    const auto timelines = timelines_of(history, ledger, parts);
    std::vector<std::size_t> steps;
    std::vector<double> spent;
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::ok) {
            steps.push_back(spent.size());
        }
        const double cost = execution.status == Status::pending ? 0 : execution.cost.value_or(0);
        spent.push_back(cost + (spent.empty() ? 0 : spent.back()));
    }
    modeler::keep_evenly(steps, most_progress_steps, 1);
    std::vector<analysis::Total> totals(steps.size());
    analysis::for_each_index(steps.size(),
                             [&](std::size_t i) { totals[i] = total_up_to(steps[i], timelines, history); });

    json.field("metric", ledger.metric).field("unit", parts.empty() ? "" : history.measured.series[parts.front()].unit);
    json.key("progress").begin_array();
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (totals[i].parts.empty()) {
            continue;
        }
        json.begin_object()
            .field("runs", steps[i] + 1)
            .field("spent", spent[steps[i]])
            .key("predictions")
            .begin_array();
        for (const auto& target : history.study.targets) {
            const auto prediction = totals[i].predict(target, level);
            json.value(std::vector{prediction.value, prediction.low, prediction.high});
        }
        json.end_array().end_object();
    }
    json.end_array();
}

}  // namespace

void write_history(JsonWriter& json, const StudyHistory& history, double level) {
    const auto& study = history.study;
    const auto ledger = make_ledger(study, history.measured);
    json.begin_object().field("parameters", study.parameters).field("values", study.values);
    json.field("targets", study.targets).field("budget", study.budget).field("spent", ledger.spent);
    json.field("conclusion", history.conclusion).key("candidates").begin_array();
    if (study.candidates.size() <= most_drawn_candidates) {
        for (const auto& candidate : study.candidates) {
            json.value(candidate.point);
        }
    }
    write_runs(json.end_array().key("runs"), history, ledger);
    write_progress(json, history, ledger, level);
    json.end_object();
}

}  // namespace scalescout::report::html
