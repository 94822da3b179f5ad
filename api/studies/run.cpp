#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "agent/catalog.hpp"
#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "api/studies/commands.hpp"
#include "api/studies/study_option.hpp"
#include "api/studies/study_output.hpp"
#include "api/studies/study_progress.hpp"
#include "formats/settings/kept_study.hpp"
#include "report/studies/study_wording.hpp"
#include "report/text/table.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/variables.hpp"

namespace scalescout::api {
namespace {

std::string dry_run_text(runner::Campaign& campaign) {
    const auto& folder = campaign.folder();
    const auto& recipe = folder.recipe;
    const auto runs = campaign.preview();
    if (runs.empty()) {
        const auto& conclusion = folder.schedule.conclusion;
        return "Nothing would start: " + (conclusion.empty() ? "the last round is not logged yet" : conclusion) + "\n";
    }
    std::string text;
    for (const auto& words : recipe.setup()) {
        text += "set-up, once: " + report::printable(runner::command_text(words)) + "\n";
    }
    report::Table table{
        {{"run", report::Align::right}, {"point"}, {"limit (s)", report::Align::right}, {"why"}, {"command"}}};
    for (const auto& [run, allowance, grant] : runs) {
        table.rows.push_back({std::to_string(run.scheduled.id), point_text(recipe.study().parameters, run.scheduled.at),
                              rounded_text(std::min(allowance, run.scheduled.stop_after.value_or(allowance))),
                              run.scheduled.reason, recipe.order(run.scheduled.at, run.folder).command()});
    }
    text += table.text();
    const auto& [first, allowance, grant] = runs.front();
    if (const auto script = campaign.runner().script(first, allowance); !script.empty()) {
        text += fmt::format("\nThe script of run {}:\n{}", first.scheduled.id, runner::with_variable_names(script));
    }
    return text;
}

runner::CampaignOptions campaign_options(const Arguments& arguments, const runner::Recipe& recipe,
                                         const agent::Strategy& strategy, const PlanOptions& planning) {
    return {.runner = arguments.text("runner").value_or(""),
            .round = {.strategy = &strategy,
                      .seed = planning.seed,
                      .precision = planning.precision,
                      .fit_options = study_fit_options(arguments, recipe.study())},
            .rounds = static_cast<int>(arguments.integer("rounds", 1, 1000).value_or(0)),
            .verify = arguments.has("verify"),
            .dry = arguments.has("dry-run"),
            .only_cancel = arguments.has("cancel"),
            .earlier_runs = earlier_runs_policy(arguments)};
}

Result answer_study(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json"});
    if (arguments.has("dry-run") && (arguments.has("cancel") || arguments.has("report") || format == "json")) {
        throw InputError("--dry-run lists the next runs as text. Drop --cancel, --report and --format, or use `plan`");
    }
    if (arguments.has("restart") &&
        (arguments.has("dry-run") || arguments.has("cancel") || arguments.has("keep-runs"))) {
        throw InputError("--restart starts afresh. Drop --dry-run, --cancel and --keep-runs");
    }
    check_report(arguments);
    const auto planning = read_plan_options(arguments);
    const auto strategy = agent::make_strategy(planning.strategy, {planning.policy});
    const auto [recipe, folder, line] = given_study(arguments);
    const auto options = campaign_options(arguments, recipe, *strategy, planning);
    auto listener = progress_listener(recipe, arguments.observer);
    std::function<bool()> interrupted = [] { return false; };
    listener.should_stop = std::ref(interrupted);
    runner::Campaign campaign(recipe, folder, options, listener);
    if (options.dry) {
        return {{.layouts = {{"text", report::verbatim(dry_run_text(campaign))}}}};
    }
    if (line) {
        formats::keep_study(folder, *line);
        listener.say(fmt::format("the study is kept in {}; `scalescout run {}` takes it further",
                                 formats::kept_study_file(folder).string(),
                                 runner::shell_text(std::vector<std::string>{folder})));
    }
    interrupted = arguments.observer.catch_interrupts();
    if (arguments.has("cancel")) {
        campaign.cancel();
    } else if (arguments.has("once")) {
        campaign.advance();
    } else if (!campaign.finish()) {
        listener.say(
            "interrupted. Runs that have started go on; repeat the command to resume, or add --cancel to stop "
            "them");
        return {{.passed = false}};
    }
    return study_status(arguments, campaign.folder(), campaign.open_runs(), options.round.fit_options);
}

}  // namespace

Command run_command() {
    Command command{
        .name = "run",
        .summary = "Pick runs, start them here or on Slurm, and predict the target from them",
        .operands = {"STUDY|-- COMMAND..."},
        .example = "scalescout run --vary n=1000..1e6 --target n=1e8 --budget '2 min' -- ./app {n}",
        .options = with_fit_options({
            {"dry-run", "", "Show what would start next, and change nothing"},
            {"once", "", "Collect finished jobs, submit the next ones, and exit without waiting"},
            {"verify", "", "Check the prediction with a last run at the target. Its cost is added to the budget"},
            {"cancel", "", "Stop the runs that are under way, and exit"},
            {"restart", "", "Move the old runs aside, and start again with the full budget"},
            keep_runs_option(),
            {"precision", "SHARE", "Stop once the 90% interval is within this share of the prediction, as in 5%"},
            {"rounds", "K", "Finish within K rounds in all (default: the study's, else 8, or 5 on Slurm)"},
            {"runner", "NAME", "local or slurm (default: slurm if the study has a [slurm] table)"},

            folder_option(),
            {"strategy", "NAME", "How to pick runs (default: agent). `plan --help` lists the others"},
            {"policy", "FILE", "Use a policy from `scalescout train`, not the built-in one"},
            {"seed", "S", "Seed for the choices that are random (default 0)"},
            {"format", "FORMAT", "text (default) or json"},
            report_option(),
            force_option(),
        }),
        .answer = answer_study,
        .shows_progress = true};
    const auto line = with_group({}, "With a command, in place of a study file", study_line_options());
    command.options.insert(command.options.begin(), line.begin(), line.end());
    return command;
}

}  // namespace scalescout::api
