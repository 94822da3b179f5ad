#include "agent/catalog.hpp"
#include "agent/precision_costs.hpp"
#include "answers/matching/priors.hpp"
#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "api/options/reading.hpp"
#include "api/planning.hpp"
#include "api/studies/commands.hpp"
#include "api/studies/study_option.hpp"
#include "api/studies/study_output.hpp"
#include "api/studies/study_progress.hpp"
#include "formats/settings/study_file.hpp"
#include "report/studies/plan_report.hpp"
#include "runner/system/command_line.hpp"
#include "study/alignment.hpp"
#include "study/billing.hpp"

namespace scalescout::api {
namespace {

ReadResult read_runs_so_far(const Variants& variants, Arguments arguments) {
    arguments.options.try_emplace("categories", category_columns(variants));
    const auto path = arguments.text("measured");
    auto options = read_options(arguments);
    options.known_parameters = variants.front().parameters;
    const auto paths = arguments.texts("measured");
    auto log = path ? read_all({paths.begin(), paths.end()}, options) : ReadResult{};
    try {
        log.measurements = align(variants, std::move(log.measurements));
    } catch (const InputError& error) {
        throw InputError(path.value_or("") + ": " + error.what());
    }
    return log;
}

std::string sbatch_commands(const Arguments& arguments, const runner::RoundOptions& round) {
    const auto [recipe, folder, line] = given_study(arguments);
    runner::Campaign campaign(recipe, folder,
                              {.runner = "slurm", .round = round, .earlier_runs = earlier_runs_policy(arguments)},
                              progress_listener(recipe, arguments.observer));
    std::string text;
    for (const auto& [run, allowance, grant] : campaign.prepare_by_hand()) {
        text += runner::shell_text(campaign.runner().start_words(run)) + "\n";
    }
    if (const auto& conclusion = campaign.folder().schedule.conclusion; text.empty()) {
        arguments.observer.say("nothing to submit: " +
                               (conclusion.empty() ? "the last round is still under way" : conclusion));
    }
    return text;
}

Result answer_plan(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json", "csv", "sbatch"});
    const auto options = read_plan_options(arguments);
    if (format == "sbatch" && arguments.has("report")) {
        throw InputError("--format sbatch only writes job scripts. Drop --report, or get it from `status`");
    }
    check_report(arguments);
    const auto variants = formats::read_study(study_file(arguments));
    const auto& study = variants.front();
    const auto input = std::make_shared<Input>(read_runs_so_far(variants, arguments), arguments, study.assumptions);
    const auto& measured = input->measurements();
    const auto& fit_options = input->fit_options();

    if (format == "sbatch") {
        const auto strategy = agent::make_strategy(options.strategy, {options.policy});
        const auto text =
            sbatch_commands(arguments, {strategy.get(), options.rounds_left, options.seed, options.precision,
                                        arguments.has("measured") ? &measured : nullptr, fit_options});
        return {{.layouts = {{"sbatch", report::verbatim(text)}}}};
    }
    if (!fit_options.priors.empty()) {
        add_dropped_priors(input->models(), input->warnings);
    }
    report::PlanResult result{variants, options.strategy, plan_round(variants, measured, options, fit_options),
                              spending(variants, measured).billed};
    if (!study.budget && study.variant.empty()) {
        result.precision_costs = agent::precision_costs(
            {study, measured, options.rounds_left, options.seed, options.precision, fit_options});
    }
    input->complete(result.plan.warnings);
    return {report::plan_document(result),
            [=, plan = result.plan] { write_study_report(arguments, variants, *input, plan); }};
}

}  // namespace

Command plan_command() {
    return {.name = "plan",
            .summary = "List the next runs of a study, for you to start",
            .operands = {"STUDY"},
            .example = "scalescout plan study.toml --measured runs.csv --rounds-left 3",
            .options = with_input_options(with_fit_options({
                {"measured", "LOG", "The measurements so far, in a file or a folder", true},
                {"strategy", "NAME",
                 "agent (default), greedy, distilled, ladder, largest, cpf, gpr, hybrid, optimal, random, lhs or full"},
                {"policy", "FILE", "Use a policy from `scalescout train`, not the built-in one"},
                {"rounds-left", "K", "Finish within K rounds, this one included (default 5)"},
                {"precision", "SHARE", "Stop once the 90% interval is within this share of the prediction, as in 5%"},
                {"seed", "S", "Seed for the choices that are random (default 0)"},
                {"format", "FORMAT", "text (default), json, csv or sbatch (writes job scripts)"},

                folder_option(),
                keep_runs_option(),
                report_option(),
                force_option(),
            })),
            .answer = answer_plan};
}

}  // namespace scalescout::api
