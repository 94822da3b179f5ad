#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "agent/catalog.hpp"
#include "api/bench/set_up.hpp"
#include "api/lab/commands.hpp"
#include "api/lab/progress.hpp"
#include "api/options/outputs.hpp"
#include "api/options/reading.hpp"
#include "base/text.hpp"
#include "experiments/strategies/lab/lab.hpp"
#include "experiments/strategies/output.hpp"
#include "synth/corpus/corpus.hpp"
#include "synth/corpus/interruption.hpp"
#include "synth/files/scenario_file.hpp"

namespace scalescout::api {
namespace {

/// Enters each strategy once more for each kind of prior.
void add_priors(const Arguments& arguments, std::vector<strategies::Competitor>& competitors) {
    const auto plain = competitors;
    for (const auto& name : distinct_names(arguments, "prior")) {
        const auto* const known = std::ranges::find(synth::kinship_names, name);
        if (known == synth::kinship_names.end()) {
            throw InputError(fmt::format("--prior: there is no kind of machine \"{}\". Choose from: {}", name,
                                         fmt::join(synth::kinship_names, ", ")));
        }
        if (arguments.has("replay") || arguments.has("persistent") ||
            arguments.text("modeler").value_or("bayesian") != "bayesian" ||
            (!arguments.operands.empty() && synth::looks_like_corpus(arguments.operands.front()))) {
            throw InputError("--prior needs a preset or a scenario file, built-in strategies and the default modeler");
        }
        for (auto competitor : plain) {
            competitor.name += "+" + name;
            competitor.prior = static_cast<synth::Kinship>(known - synth::kinship_names.begin());
            competitors.push_back(std::move(competitor));
        }
    }
}

std::vector<strategies::Competitor> bench_competitors(const Arguments& arguments) {
    std::vector<strategies::Competitor> competitors;
    const auto add_named = [&](std::string_view option, std::string_view form, auto make) {
        for (const auto& text : arguments.texts(option)) {
            const auto sign = text.find('=');
            if (sign == std::string::npos) {
                throw InputError(fmt::format("--{} needs {} with a name of its own, not \"{}\"", option, form, text));
            }
            competitors.push_back(make(text.substr(0, sign), text.substr(sign + 1)));
        }
    };
    const auto names = arguments.has("strategies") ? distinct_names(arguments, "strategies") : agent::strategy_names();
    for (const auto& name : names) {
        if (name != "full") {
            competitors.push_back(strategies::built_in(name, name));
        }
    }
    add_named("policy", "NAME=FILE",
              [](const auto& name, const auto& file) { return strategies::built_in(name, "agent", file); });

    add_named("persistent", "NAME=COMMAND", strategies::persistent);
    add_priors(arguments, competitors);
    return competitors;
}

strategies::Results play_benchmark(const Arguments& arguments, const strategies::Benchmark& benchmark,
                                   const Ranks& ranks, const std::filesystem::path& checkpoint) {
    Progress progress(arguments.observer, "matches");
    bool started = false;
    const auto show = [&](std::size_t done, std::size_t total) {
        if (!std::exchange(started, true) && done > 0) {
            arguments.observer.say(
                fmt::format("resuming: {} of {} matches are in {}", done, total, checkpoint.string()));
        }
        progress.show(done, total);
    };
    try {
        return strategies::play_on_ranks(benchmark, ranks, checkpoint, show);
    } catch (const Interrupted& stop) {
        throw Interrupted(checkpoint.empty()
                              ? fmt::format("{}. With --out FOLDER, a benchmark can resume", stop.what())
                              : fmt::format("{}. The same command resumes from {}", stop.what(), checkpoint.string()));
    }
}

void write_benchmark_files(const Arguments& arguments, const report::Document& document) {
    write_figure(arguments, document.charts);
    const auto source = arguments.has("replay") ? name_list(arguments.texts("replay")) : bench_source(arguments);
    write_report(arguments, {.title = "Strategies on " + source,
                             .warnings = document.warnings,
                             .charts = document.charts,
                             .tables = document.sections});
}

/// Only the root has a document.
std::optional<report::Document> bench_on_ranks(const Arguments& arguments, const Ranks& ranks) {
    arguments.check_format({"text", "csv", "json", "markdown", "latex"});
    const auto only_case = arguments.integer("case", 0);
    if (only_case && (arguments.has("out") || arguments.has("figure"))) {
        throw InputError("--case only prints one case. Drop --out and --figure");
    }
    check_report(arguments);
    const auto benchmark = set_up_benchmark(arguments, bench_competitors(arguments), [&](const auto& selection) {
        const auto source = bench_source(arguments);
        return synth::looks_like_corpus(source) ? strategies::corpus_suite(source, selection)
                                                : strategies::scenario_suite(synth::load_scenario(source), selection);
    });
    const std::filesystem::path folder = arguments.text("out").value_or("");
    if (std::error_code error; !folder.empty() && (std::filesystem::create_directories(folder, error), error)) {
        throw InputError(fmt::format("cannot create {}: {}. Choose another folder", folder.string(), error.message()));
    }
    if (ranks.is_root()) {
        check_figure(arguments);
        if (!folder.empty()) {
            strategies::check_results_folder(folder, arguments.has("force"));
        }
        std::ranges::for_each(benchmark.suite.warnings, arguments.observer.warn);
        std::ranges::for_each(benchmark.suite.notes, arguments.observer.say);
    }
    if (only_case) {
        if (!ranks.is_root()) {
            return std::nullopt;
        }
        return strategies::case_document(benchmark, benchmark.play_all(only_case), *only_case);
    }
    const auto checkpoint = folder.empty() ? folder : folder / "checkpoint.txt";
    const auto results = play_benchmark(arguments, benchmark, ranks, checkpoint);
    if (!ranks.is_root()) {
        return std::nullopt;
    }
    if (!folder.empty()) {
        strategies::write_trials(folder / "trials.h5", benchmark, results);
        strategies::write_summary(folder, benchmark, results);
        if (!arguments.has("keep-checkpoint")) {
            std::filesystem::remove(checkpoint);
        }
    }
    return strategies::summary_document(benchmark, results);
}

Result run_bench(const Arguments& arguments) {
    std::optional<report::Document> document;
    Ranks::run([&](const Ranks& ranks) { document = bench_on_ranks(arguments, ranks); });
    return document ? Result{*document, [=] { write_benchmark_files(arguments, *document); }} : printed(arguments, "");
}

}  // namespace

Command bench_command() {
    return {
        .name = "bench",
        .summary =
            "Compare strategies on synthetic or replayed measurements.\n"
            "SOURCE is a preset (default: published), a scenario file or a corpus",
        .operands = {"[SOURCE]"},
        .example = "scalescout bench weak-scaling --strategies greedy,cpf --budgets 1%,5% --parameters 2",
        .options = with_input_options(with_figure_options({
            {"strategies", "LIST", "Built-in strategies (default: all); ladder and full always take part"},
            {"persistent", "NAME=COMMAND",
             "Add your own strategy: a program that answers each line of JSON with a line", true},
            {"policy", "NAME=FILE", "Add the agent with this policy file", true},
            {"prior", "LIST", "Also test with another machine's model as a prior: related, reshaped or unrelated"},
            {"against", "NAME", "The strategy that the others are compared with (default: ladder)"},
            {"budgets", "LIST", "Budgets, as shares of what all runs would cost, as in 0.1%,1%,100%"},
            {"rounds", "N", "Allow a study this many rounds (default 10)"},
            {"runs-per-parameter", "N", "Allow a study this many runs per parameter (default: no limit)"},
            {"true-costs", "", "Show the baselines every run's true cost, as the papers do"},
            {"modeler", "NAME", "The modeler that makes the final prediction, as in `fit` (default: bayesian)"},
            {"repeats", "N", "Repeat each study N times with fresh noise, and report the spread"},
            {"cases", "N", "Functions in each table (default 100), or regions of each data set (all)"},
            {"case", "N", "Run only this case, and show each strategy's runs and prediction"},
            {"parameters", "LIST", "Numbers of parameters, as in 2,3,4"},
            {"noise", "LIST", "Noise levels, as in 2%,10%"},
            {"families", "LIST", "Only these families of functions"},
            {"by-family", "", "A table per family or function, not per number of parameters"},
            {"replay", "PATH", "Use real measurements from a file or folder, and predict their largest points", true},
            {"cores", "RULE", "With --replay: the cores that a run is charged for, as in p"},
            {"source", "NAME=SOURCE", "With --replay: where the file NAME.* is from (default: each is its own source)",
             true},
            {"marks", "SOURCE",
             "Let runs be stopped early. Their progress is synthetic, or from a folder of real marks"},
            {"seed", "S", "Seed of the cases and the strategies (default 0)"},
            {"format", "NAME", "text, csv, json, markdown or latex"},
            {"out", "FOLDER", "Write CSV, LaTeX, HDF5 and SVG here. An interrupted benchmark resumes from here"},
            report_option(),
            {"keep-checkpoint", "", "Keep the folder's checkpoint, to add strategies or cases later"},
        })),
        .answer = run_bench};
}

}  // namespace scalescout::api
