#include "cli/studies/study_progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "cli/status_line.hpp"
#include "cli/studies/study_option.hpp"
#include "modeler/data/status.hpp"
#include "report/studies/study_wording.hpp"
#include "report/text/wording.hpp"
#include "runner/system/command_line.hpp"

namespace scalescout::cli {
namespace {

std::string round_line(const runner::NextRound& round) {
    const auto& first = round.runs.front();
    if (first.is_check()) {
        return "check of the prediction, on top of the budget";
    }
    const bool telling = round.precision && *round.precision < 1;
    return fmt::format("round {}: {} run{}{}", first.round, round.runs.size(), round.runs.size() == 1 ? "" : "s",
                       telling ? " (prediction so far: +-" + report::percent_text(*round.precision) + ")" : "");
}

std::string run_line(const runner::Recipe& recipe, const runner::FinishedRun& run) {
    const auto& outcome = run.outcome;
    const auto result = outcome.status == Status::ok
                            ? report::rounded_text(outcome.elapsed.value_or(0)) + " s"
                            : fmt::format("{}: {}", status_name(outcome.status), outcome.reason);
    return fmt::format("{:>5}  {}  {}", run.scheduled.id,
                       report::point_text(recipe.study().parameters, run.scheduled.at), result);
}

std::string waiting_line(const runner::Recipe& recipe, const std::vector<runner::OpenRun>& runs) {
    std::map<std::string, int> counts;
    std::string line;
    for (const auto& run : runs) {
        if (run.phase == runner::OpenRun::Phase::active && run.state == "running" && run.job.empty()) {
            line =
                fmt::format("{}  running for {:.0f} s", report::point_text(recipe.study().parameters, run.scheduled.at),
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

void warn_once(const std::string& message) {
    if (static std::set<std::string> said; said.insert(message).second) {
        warn(message);
    }
}

runner::Listener progress_listener(const runner::Recipe& recipe) {
    const auto show_waiting = [&recipe, shown = std::string()](const std::vector<runner::OpenRun>& runs) mutable {
        if (has_status_line()) {
            show_status(waiting_line(recipe, runs));
        } else if (std::ranges::any_of(runs, [](const auto& run) { return run.state.starts_with("pending ("); })) {
            // A log file gets only the news that may need action: why jobs wait.
            if (auto line = waiting_line(recipe, runs); line != shown) {
                say(shown = std::move(line));
            }
        }
    };
    return {.say = say,
            .warn = warn_once,
            .planned = [](const runner::NextRound& round) { say(round_line(round)); },
            .finished = [&recipe](const runner::FinishedRun& run) { say(run_line(recipe, run)); },
            .waiting = show_waiting};
}

std::string sbatch_commands(const Arguments& arguments, const runner::RoundOptions& round) {
    const auto [recipe, folder, line] = given_study(arguments);
    runner::Campaign campaign(recipe, folder,
                              {.runner = "slurm", .round = round, .earlier_runs = earlier_runs_policy(arguments)},
                              progress_listener(recipe));
    std::string text;
    for (const auto& [run, allowance, grant] : campaign.prepare_by_hand()) {
        text += runner::shell_text(campaign.runner().start_words(run)) + "\n";
    }
    if (const auto& conclusion = campaign.folder().schedule.conclusion; text.empty()) {
        say("nothing to submit: " + (conclusion.empty() ? "the last round is still under way" : conclusion));
    }
    return text;
}

}  // namespace scalescout::cli
