#include "study/ledger.hpp"

#include <algorithm>
#include <cmath>

#include "base/units.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/time_metric.hpp"
#include "study/alignment.hpp"
#include "study/metrics.hpp"

namespace scalescout {
namespace {

double cores_for(const Study& study, const Point& point) {
    if (study.cores_at) {
        return study.cores_at(point);
    }
    const auto nearest = std::ranges::min_element(study.candidates, {}, [&](const Candidate& candidate) {
        double distance = 0;
        for (std::size_t axis = 0; axis < point.size(); ++axis) {
            distance += std::abs(std::log1p(point[axis]) - std::log1p(candidate.point[axis]));
        }
        return distance;
    });
    return nearest == study.candidates.end() ? 1 : nearest->cores;
}

/// Finds the execution that each sample belongs to. Where the log names none, a point's k-th value in each series
/// comes from its k-th execution.
class ExecutionIndex {
public:
    ExecutionIndex(std::vector<Execution>& executions, std::size_t points)
        : executions_(executions), unnamed_(points) {}

    void start_series() { seen_.assign(unnamed_.size(), 0); }

    std::size_t of(const Sample& sample) {
        if (sample.run != no_run) {
            return sample.run;
        }
        auto& known = unnamed_[sample.point];
        if (seen_[sample.point] == known.size()) {
            known.push_back(executions_.size());
            executions_.push_back({.point = sample.point});
        }
        return known[seen_[sample.point]++];
    }

private:
    std::vector<Execution>& executions_;
    std::vector<std::vector<std::size_t>> unnamed_;
    std::vector<std::size_t> seen_;
};

/// Every execution, with the time that its values add up to.
std::vector<Execution> list_executions(const Measurements& measured, const std::string& clock, bool is_time) {
    std::vector<Execution> executions;
    executions.reserve(measured.runs.size());
    for (const auto& run : measured.runs) {
        executions.push_back({.point = run.point, .status = run.status});
    }
    const auto parts = parts_of_whole(measured, clock);
    ExecutionIndex index(executions, measured.points.size());
    for (std::size_t number = 0; number < measured.series.size(); ++number) {
        const auto& series = measured.series[number];
        const bool counts = std::ranges::binary_search(parts, number);
        const double scale = counts && is_time ? seconds_per(series.unit, "the log's " + series.metric) : 1;
        index.start_series();
        for (const auto& sample : series.samples) {
            const auto execution = index.of(sample);
            if (counts) {
                auto& seconds = executions[execution].seconds;
                seconds = seconds.value_or(0) + (scale * std::max(sample.value, 0.0));
            }
        }
        for (const auto& course : series.courses) {
            if (course.is_short()) {
                auto& execution = executions[index.of({.point = course.point, .run = course.run})];
                execution.progress = course.marks.back().progress;
                execution.seconds = counts ? scale * course.marks.back().value : execution.seconds;
            }
        }
    }
    return executions;
}

void charge(const Study& study, const Run* run, Execution& execution) {
    if (run != nullptr && run->elapsed) {
        execution.seconds = run->elapsed;
    }
    if (run != nullptr && run->cost) {
        execution.cost = run->cost;
        if (!execution.seconds && run->status != Status::pending) {
            execution.seconds = std::max((*run->cost / execution.cores) - study.startup_seconds, 0.0);
        }
    } else if (execution.seconds) {
        execution.cost = execution.cores * (*execution.seconds + study.startup_seconds);
    }
}

void count(Status status, Tally& tally) {
    tally.ok += status == Status::ok ? 1 : 0;
    tally.pending += status == Status::pending ? 1 : 0;
    tally.failed += status == Status::failed ? 1 : 0;
    tally.timeouts += status == Status::timeout ? 1 : 0;
}

}  // namespace

Ledger make_ledger(const Study& study, const Measurements& measured) {
    Ledger ledger{.tallies = std::vector<Tally>(study.candidates.size()), .metric = metric_to_predict(study, measured)};
    const auto clock = time_metric(measured);
    ledger.executions = list_executions(measured, clock.value_or(ledger.metric), clock.has_value());
    ledger.runs = static_cast<int>(ledger.executions.size());

    std::vector<std::optional<std::size_t>> candidates(measured.points.size());
    std::ranges::transform(measured.points, candidates.begin(),
                           [&](const Point& point) { return find_candidate(study, point); });
    bool guessed = false;
    for (std::size_t number = 0; number < ledger.executions.size(); ++number) {
        auto& execution = ledger.executions[number];
        const Run* run = number < measured.runs.size() ? &measured.runs[number] : nullptr;
        execution.candidate = candidates[execution.point];
        execution.cores = execution.candidate ? study.candidates[*execution.candidate].cores
                                              : cores_for(study, measured.points[execution.point]);
        if (!clock && run != nullptr && run->cost) {
            execution.seconds.reset();
        }
        guessed = guessed || (!clock && execution.seconds && (run == nullptr || !run->elapsed));
        charge(study, run, execution);
        ledger.spent += execution.cost.value_or(0);
        if (execution.candidate) {
            count(execution.status, ledger.tallies[*execution.candidate]);
        }
    }
    if (guessed && ledger.metric != "value") {
        ledger.warnings.push_back("the log has no time, so \"" + ledger.metric +
                                  "\" is taken for seconds in the costs. Add an `elapsed` column if it is not");
    }
    const auto lacks_unit = [&](const Series& series) { return series.metric == clock && series.unit.empty(); };
    if (clock != "time" && std::ranges::any_of(measured.series, lacks_unit) &&
        std::ranges::none_of(measured.runs, [](const Run& run) { return run.elapsed || run.cost; })) {
        ledger.warnings.push_back("\"" + *clock + "\" has no unit, and is taken for seconds in the costs");
    }
    return ledger;
}

}  // namespace scalescout
