#include "agent/catalog.hpp"
#include "agent/precision_costs.hpp"
#include "agent/variants.hpp"
#include "cli/command.hpp"
#include "cli/options/input.hpp"
#include "cli/options/output.hpp"
#include "cli/options/prior_option.hpp"
#include "cli/options/report_option.hpp"
#include "cli/studies/study_option.hpp"
#include "cli/studies/study_progress.hpp"
#include "formats/settings/study_file.hpp"
#include "formats/write.hpp"
#include "report/studies/plan_report.hpp"
#include "study/alignment.hpp"
#include "study/billing.hpp"

namespace scalescout::cli {
namespace {

ReadResult read_runs_so_far(const Variants& variants, Arguments arguments) {
    // A text parameter's values may look like numbers, or be too few yet to look like a category.
    for (const auto& label : arguments.has("categories") ? Labels{} : variants.front().variant) {
        if (formats::parameter_headers({label.first})[0] == label.first) {
            arguments.options["categories"].push_back(label.first);
        }
    }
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

int run_plan(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json", "csv", "sbatch"});
    const auto name =
        arguments.text("strategy").value_or(arguments.has("policy") ? "agent" : agent::strategy_names().front());
    const auto strategy = agent::make_strategy(name, {.policy = arguments.text("policy").value_or("")});
    if (format == "sbatch" && arguments.has("report")) {
        throw InputError("--format sbatch only writes job scripts. Drop --report, or get it from `status`");
    }
    check_report(arguments);
    const auto variants = formats::read_study(study_file(arguments));
    const auto& study = variants.front();
    auto log = read_runs_so_far(variants, arguments);

    agent::PlanRequest request{.study = study, .measured = log.measurements, .precision = arguments.share("precision")};
    request.rounds_left = static_cast<int>(arguments.integer("rounds-left", 1, 1000).value_or(request.rounds_left));
    request.seed = arguments.integer("seed", 0).value_or(0);
    request.fit_options.priors = read_priors(arguments, log.measurements, log.warnings).models;
    request.fit_options.assumptions = study.assumptions;
    add_dropped_priors(log.measurements, request.fit_options, log.warnings);
    if (format == "sbatch") {
        print(
            sbatch_commands(arguments, {strategy.get(), request.rounds_left, request.seed, request.precision,
                                        arguments.has("measured") ? &log.measurements : nullptr, request.fit_options}));
        return 0;
    }
    report::PlanResult result{variants, name, agent::plan_variants(*strategy, variants, request),
                              spending(variants, log.measurements).billed};
    if (!study.budget && study.variant.empty()) {
        result.precision_costs = agent::precision_costs(request);
    }

    auto& warnings = result.plan.warnings;
    warnings.insert(warnings.begin(), log.warnings.begin(), log.warnings.end());
    for (const auto& warning : warnings) {
        warn(warning);
    }
    print(format == "json" ? plan_json(result) : format == "csv" ? plan_csv(result) : plan_text(result));
    write_study_report(arguments, variants, log.measurements, request.fit_options, result.plan);
    return 0;
}

}  // namespace

Command plan_command() {
    return {.name = "plan",
            .summary = "List the next runs that are worth their cost",
            .operands = {"STUDY"},
            .example = "scalescout plan study.toml --measured runs.csv --rounds-left 3",
            .options = with_input_options({
                {"measured", "LOG", "The runs so far: a file or a folder", true},
                {"strategy", "NAME",
                 "agent, greedy, distilled, ladder, largest, cpf, gpr, hybrid, optimal, random, lhs or full"},
                {"policy", "FILE", "A policy from `scalescout train`, in place of the shipped one"},
                {"rounds-left", "K", "Finish within K rounds, this one included (default 5)"},
                {"precision", "SHARE", "Stop once the 90% interval's half-width is this small, as in 5%"},
                {"seed", "S", "Seed for the choices that are random (default 0)"},
                {"format", "FORMAT", "text, json, csv or sbatch (writes job scripts)"},
                prior_option(),
                folder_option(),
                keep_runs_option(),
                report_option(),
                force_option(),
            }),
            .run = run_plan};
}

}  // namespace scalescout::cli
