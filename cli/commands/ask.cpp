#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"
#include "cli/options/question.hpp"
#include "modeler/numeric/parallel.hpp"
#include "report/fit/fit_warnings.hpp"
#include "study/call_tree.hpp"

namespace scalescout::cli {
namespace {

using SeriesGroups = std::vector<std::vector<std::size_t>>;
using Answers = std::vector<std::optional<report::AnsweredRegion>>;

/// Each series alone, or for a total, those of one metric and categories that add up to it.
SeriesGroups groups_to_answer(const Measurements& measurements, bool total) {
    SeriesGroups groups;
    for (std::size_t index = 0; !total && index < measurements.series.size(); ++index) {
        groups.push_back({index});
    }
    for (const auto& group : total ? series_by_metric(measurements) : SeriesGroups{}) {
        if (const CallTree tree(measurements, group); tree.has_whole()) {
            groups.push_back(tree.parts());
        }
    }
    if (groups.empty() && !measurements.series.empty()) {
        throw InputError("--total adds regions up, but extremes and rates cannot be added. Drop --total");
    }
    return groups;
}

/// The doubts that `fit` would raise, each region's at its own answer.
std::vector<std::string> doubts_about(const Measurements& measurements, const std::vector<Model>& models,
                                      const SeriesGroups& groups, const Answers& answers) {
    report::FitResult fitted;
    fitted.rankings.emplace_back();
    for (std::size_t group = 0; group < groups.size(); ++group) {
        std::vector<Point> targets;
        if (const auto& region = answers[group]; region && region->prediction) {
            targets.push_back(region->sweep.at(region->answer.value));
        }
        for (const auto index : groups[group]) {
            fitted.rankings[0].push_back(fitted.regions.size());
            fitted.regions.push_back({.model = models[index], .diagnostics = models[index].diagnose(targets)});
        }
    }
    return report::fit_warnings(measurements, fitted);
}

int run_ask(const Arguments& arguments) {
    const bool as_json = arguments.choice("format", {"text", "json"}) == "json";
    const auto input = read_operands(arguments);
    const auto& measurements = input.measurements;
    const auto question = read_question(arguments, measurements);
    const auto models = fit(measurements, read_fit_options(arguments, measurements.parameters));
    const auto groups = groups_to_answer(measurements, arguments.has("total"));
    Answers answers(groups.size());
    analysis::for_each_index(groups.size(), [&](std::size_t index) {
        answers[index] = answer_question(question, measurements, models, groups[index]);
    });

    report::AskResult result{.question = question.text, .level = question.level, .warnings = input.warnings};
    for (const auto& answer : answers) {
        if (answer) {
            result.regions.push_back(*answer);
        }
    }
    const auto need = fmt::format("two measured values of {}{}", measurements.parameters[question.parameter],
                                  question.bound_in_seconds ? " and a metric that is a time" : "");
    if (result.regions.empty()) {
        throw InputError(fmt::format("{}: an answer takes {}", arguments.operands[0], need));
    }
    if (result.regions.size() < groups.size()) {
        result.warnings.push_back(fmt::format("{} of {} answers are left out: one takes {}",
                                              groups.size() - result.regions.size(), groups.size(), need));
    }
    std::ranges::move(doubts_about(measurements, models, groups, answers), std::back_inserter(result.warnings));
    warn_of_unseen_changes(arguments, measurements, result.warnings);
    std::ranges::for_each(result.warnings, warn);
    print(as_json ? report::ask_json(result) : report::ask_text(result));
    return 0;
}

}  // namespace

Command ask_command() {
    return {
        .name = "ask",
        .summary = "Find the fastest process count, the largest efficient one, or the largest problem in a time limit",
        .operands = {"FILE..."},
        .example = "scalescout ask runs.csv --largest n --within '30 min' --at p=1024",
        .options = with_input_options(with_fit_options({
            {"fastest", "NAME", "Find the value of this parameter with the least time"},
            {"largest", "NAME", "Find the largest value of this parameter that meets --efficiency or --within"},
            {"efficiency", "SHARE", "The least parallel efficiency, relative to the smallest measured value"},
            {"weak", "", "The work grows with the processes, so the ideal time is constant"},
            {"within", "LIMIT", "A time such as '30 min', or a number in the metric's unit"},
            {"at", "POINT", "The values of the other parameters, as in n=9000"},
            {"up-to", "VALUE", "Where the search ends (default: 1024 times the largest measured value)"},
            {"total", "", "Ask about the whole run, and not each region"},
            {"level", "SHARE", "The probability of the intervals (default 0.9)"},
            {"format", "FORMAT", "text (default) or json"},
        })),
        .run = run_ask,
    };
}

}  // namespace scalescout::cli
