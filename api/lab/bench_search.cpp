#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <functional>

#include "api/lab/commands.hpp"
#include "api/lab/progress.hpp"
#include "api/lab/reading.hpp"
#include "api/options/outputs.hpp"
#include "experiments/search/live.hpp"
#include "experiments/search/replay.hpp"
#include "experiments/search/search_report.hpp"
#include "formats/files/atomic_file.hpp"

namespace scalescout::api {
namespace {

std::vector<tuning::Tuner> chosen_tuners(const Arguments& arguments) {
    using enum tuning::Guide;
    std::vector<tuning::Tuner> known;
    for (const auto guide : {none, model, pretrained}) {
        if (guide != pretrained || arguments.has("pretrain")) {
            known.insert(known.end(), {{tuning::Heuristic::random, guide}, {tuning::Heuristic::evolution, guide}});
        }
    }
    std::vector<tuning::Tuner> chosen;
    for (const auto& name : arguments.list("tuners")) {
        const auto found = std::ranges::find(known, name, &tuning::Tuner::name);
        if (found == known.end()) {
            throw InputError(fmt::format(
                "--tuners cannot be \"{}\". Choose random or evolution, alone, with +model or, given --pretrain, with "
                "+pretrained",
                name));
        }
        chosen.push_back(*found);
    }
    return chosen.empty() ? known : chosen;
}

tuning::VariabilityOptions search_options(const Arguments& arguments, bool live) {
    tuning::VariabilityOptions options{.tuners = chosen_tuners(arguments)};
    auto& tuner = options.tuner;
    options.runs = arguments.integer("runs", 2, 1000).value_or(options.runs);
    options.seed = arguments.integer("seed", 0).value_or(0);
    options.split = arguments.has("split") ? arguments.choice("split", {"on", "off"}) == "on" : !live;
    tuner.trials = arguments.integer("trials", 1, 100'000).value_or(tuner.trials);
    tuner.batch = arguments.integer("batch", 1, 100'000).value_or(tuner.batch);
    const auto share = arguments.text("random-share").value_or("");
    tuner.random_share = share == "0" || share == "0%" ? 0
                         : share == "1" || share == "100%"
                             ? 1
                             : arguments.share("random-share").value_or(tuner.random_share);
    return options;
}

Result compare_tuners(tuning::Objective objective, tuning::VariabilityOptions options, const Arguments& arguments,
                      std::vector<std::string> warnings, const tuning::LiveCommand* live) {
    const auto format = arguments.choice("format", {"text", "json"});
    objective.maximize = arguments.has("maximize");
    if (arguments.choice("noise", {"on", "off"}) == "off") {
        objective.noisy = false;
    } else if (!objective.noisy) {
        warnings.emplace_back("the table has no repetitions, and so no noise to replay. --add-noise 5% simulates some");
    }
    if (const auto file = arguments.text("pretrain")) {
        const auto other = load_tuning_table(*file, arguments, warnings);
        try {
            options.prior = tuning::pretrain(other, objective, options.seed);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", *file, error.what()));
        }
    }
    if (options.tuner.trials >= objective.space.size()) {
        warnings.push_back(fmt::format("each run tries all {} configurations. Lower --trials", objective.space.size()));
    }
    std::ranges::for_each(warnings, arguments.observer.warn);
    if (live != nullptr) {
        arguments.observer.say(fmt::format("running the command {} times or more",
                                           std::min(options.tuner.trials, objective.space.size()) *
                                               (objective.noisy ? options.runs * options.tuners.size() : 1)));
    }

    Progress progress(arguments.observer, "runs of tuners");
    options.progress = std::bind_front(&Progress::show, &progress);
    const auto result = tuning::measure_variability(objective, options);
    if (live != nullptr && !live->failures().empty()) {
        arguments.observer.warn(warnings.emplace_back(live->failures()));
    }
    const auto text = format == "json" ? tuning::variability_json(result, objective, warnings)
                                       : tuning::variability_text(result, objective);
    return printed(arguments, text,
                   [=] { write_if_named(arguments, "plot", [&] { return tuning::variability_svg(result); }); });
}

Result search_live(const Arguments& arguments) {
    const auto options = search_options(arguments, true);
    const auto log = arguments.text("log");
    tuning::LiveCommand live(arguments.operands.front(), arguments.integer("repetitions", 1, 1000).value_or(3));
    const auto save_log = [log](const auto& runs) {
        if (log && !runs.rows.empty()) {
            formats::write_file(*log, runs.csv());
        }
    };
    try {
        auto result = compare_tuners(live.objective(), options, arguments, {}, &live);
        return {std::move(result.document), [save_log, runs = live.log(), draw = result.write_files] {
                    save_log(runs);
                    draw();
                }};
    } catch (...) {
        save_log(live.log());
        throw;
    }
}

Result run_bench_search(const Arguments& arguments) {
    const auto& file = arguments.operands.front();
    const bool live = file.ends_with(".toml");
    for (const auto* option : live ? std::vector{"add-noise"} : std::vector{"log", "repetitions"}) {
        if (arguments.has(option)) {
            throw InputError(fmt::format("--{} goes with {}", option, live ? "a table" : "a study file (.toml)"));
        }
    }
    for (const auto* option : {"plot", "log"}) {
        if (const auto path = arguments.text(option); path && !path->starts_with("/dev/")) {
            formats::check_output(*path, arguments.has("force"));
        }
    }
    if (live) {
        return search_live(arguments);
    }
    const auto options = search_options(arguments, false);
    const double added_noise = arguments.share("add-noise").value_or(0);
    std::vector<std::string> warnings;
    auto objective = tuning::replay(load_tuning_table(file, arguments, warnings), added_noise);
    return compare_tuners(std::move(objective), options, arguments, warnings, nullptr);
}

}  // namespace

Command bench_search_command() {
    return {.name = "bench search",
            .summary = "Measure how much a tuner's result varies from run to run, and why",
            .operands = {"TABLE|STUDY.toml"},
            .example = "scalescout bench search timings.csv --runs 20 --plot search.svg",
            .options = with_input_options(
                {{"tuners", "NAMES", "random or evolution, alone or with +model or +pretrained (default: all)", true},
                 {"runs", "N", "How often each tuner is run (default: 5)"},
                 {"trials", "N", "Configurations that a tuner tries in one run (default: 2000)"},
                 {"batch", "N", "Trials that are chosen together (default: 20)"},
                 {"random-share", "SHARE", "The share of trials that are picked at random (default: 5%)"},
                 {"pretrain", "TABLE", "Train a cost model beforehand on another table of the same parameters"},
                 {"noise", "on|off", "on: a trial sees one repetition (the default). off: their mean"},
                 {"add-noise", "SHARE", "Tables: simulated noise on top, as in 5%"},
                 {"split", "on|off",
                  "Show where the variance comes from, at up to 4 times the cost (default: on for tables)"},
                 {"maximize", "", "Higher values are better"},
                 {"repetitions", "N", "Studies: runs whose mean counts as the true value (default: 3)"},
                 {"log", "FILE", "Studies: save every run as a table"},
                 {"plot", "FILE", "Draw the best so far, with its spread, as SVG"},
                 force_option(),
                 {"seed", "S", "Seed for the tuners and the replayed noise (default: 0)"},
                 {"format", "FORMAT", "text or json"}}),
            .answer = run_bench_search};
}

}  // namespace scalescout::api
