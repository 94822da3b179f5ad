#include "api/studies/study_progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "modeler/data/status.hpp"
#include "report/studies/study_wording.hpp"
#include "report/text/wording.hpp"

namespace scalescout::api {
namespace {

std::string round_line(const runner::NextRound& round) {
    const auto& first = round.runs.front();
    if (first.is_check()) {
        return "check of the prediction, on top of the budget";
    }
    const bool telling = round.precision && *round.precision < 1;
    return fmt::format("round {}: {} run{}{}", first.round, round.runs.size(), round.runs.size() == 1 ? "" : "s",
                       telling ? " (prediction so far: +-" + percent_text(*round.precision) + ")" : "");
}

std::string result_text(const runner::FinishedRun& run) {
    const auto& outcome = run.outcome;
    const auto seconds = rounded_text(outcome.elapsed.value_or(0)) + " s";
    if (outcome.reason == runner::stopped_without_marks) {
        return fmt::format("stopped after {}, before its first mark", seconds);
    }
    if (run.is_short()) {
        return fmt::format("stopped after {}, at {}", seconds, percent_text(run.marks.back().progress));
    }
    return outcome.status == Status::ok ? seconds : fmt::format("{}: {}", status_name(outcome.status), outcome.reason);
}

std::string run_line(const runner::Recipe& recipe, const runner::FinishedRun& run) {
    const auto& why = run.scheduled.reason;
    return fmt::format("{:>5}  {}  {}{}", run.scheduled.id, point_text(recipe.study().parameters, run.scheduled.at),
                       result_text(run), why.empty() ? "" : "  (" + why + ")");
}

std::string waiting_line(const runner::Recipe& recipe, const std::vector<runner::OpenRun>& runs) {
    std::map<std::string, int> counts;
    std::string line;
    for (const auto& run : runs) {
        if (run.phase == runner::OpenRun::Phase::active && run.state == "running" && run.job.empty()) {
            line = fmt::format("{}  running for {:.0f} s", point_text(recipe.study().parameters, run.scheduled.at),
                               run.folder.attempt().value_or(runner::Attempt{}).seconds);
        } else {
            ++counts[run.state];
        }
    }
    for (const auto& [state, count] : counts) {
        line += fmt::format("{}{} {}", line.empty() ? "" : ", ", count, state);
    }
    return "       " + line;
}

}  // namespace

runner::Listener progress_listener(const runner::Recipe& recipe, const Observer& observer) {
    const auto show_waiting = [&, shown = std::string()](const std::vector<runner::OpenRun>& runs) mutable {
        if (observer.show_status) {
            observer.show_status(waiting_line(recipe, runs));
        } else if (std::ranges::any_of(runs, [](const auto& run) { return run.state.starts_with("pending ("); })) {
            // A log file gets only the news that may need action: why jobs wait.
            if (auto line = waiting_line(recipe, runs); line != shown) {
                observer.say(shown = std::move(line));
            }
        }
    };
    return {.say = observer.say,
            .warn = observer.warn,
            .planned = [&](const runner::NextRound& round) { observer.say(round_line(round)); },
            .finished = [&](const runner::FinishedRun& run) { observer.say(run_line(recipe, run)); },
            .waiting = show_waiting};
}

}  // namespace scalescout::api
