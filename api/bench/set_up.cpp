#include "api/bench/set_up.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include "api/input.hpp"
#include "api/options/reading.hpp"
#include "base/option_name.hpp"

namespace scalescout::api {
namespace {

strategies::Rules bench_rules(const Arguments& arguments) {
    return {.budgets = distinct_items<double>(arguments, "budgets",
                                              [](const auto& item) { return *item.share("budgets", 1); }),
            .rounds = static_cast<int>(arguments.integer("rounds", 1, 10'000).value_or(10)),
            .runs_per_parameter = arguments.integer("runs-per-parameter", 1, 1'000'000),
            .repeats = static_cast<std::size_t>(arguments.integer("repeats", 1, 10'000).value_or(1)),
            .true_costs = arguments.has("true-costs"),
            .classic = read_classic_variant(arguments),
            .seed = static_cast<std::uint64_t>(arguments.integer("seed", 0).value_or(0)),
            .rival = arguments.text("against").value_or(strategies::Rules{}.rival)};
}

strategies::Suite replayed_cases(const Arguments& arguments, std::size_t most_cases, std::uint64_t seed) {
    if (!arguments.operands.empty()) {
        throw InputError(option_name("replay") +
                         " takes its cases from its files, and no source. Drop the preset or scenario");
    }
    for (const auto* name : {"parameters", "noise", "families", "by-family"}) {
        if (arguments.has(name)) {
            throw InputError(
                fmt::format("{} takes its cases from its files. Drop {}", option_name("replay"), option_name(name)));
        }
    }
    const auto paths = arguments.texts("replay");
    return strategies::replay_suite({paths.begin(), paths.end()}, {read_options(arguments), arguments.text("cores"),
                                                                   most_cases, seed, read_sources(arguments)});
}

strategies::Selection bench_selection(const Arguments& arguments, std::size_t cases, std::uint64_t seed) {
    for (const auto& option : with_input_options({{"cores"}, {"source"}})) {
        if (arguments.has(option.name)) {
            throw InputError(fmt::format("{} is for a replay. Drop it, or add {}", option_name(option.name),
                                         option_name("replay", "FILE")));
        }
    }
    return {
        .cases = cases,
        .parameters = distinct_items<int>(
            arguments, "parameters",
            [](const auto& item) { return *item.integer("parameters", 1, synth::most_parameters); }),
        .noise = distinct_items<double>(arguments, "noise", [](const auto& item) { return *item.share("noise", 0); }),
        .families = distinct_names(arguments, "families"),
        .by_family = arguments.has("by-family"),
        .seed = seed};
}

}  // namespace

std::vector<std::string> distinct_names(const Arguments& arguments, const std::string& name) {
    return distinct_items<std::string>(arguments, name, [&](const Arguments& item) { return *item.text(name); });
}

std::string bench_source(const Arguments& arguments) {
    return arguments.operands.empty() ? "published" : arguments.operands.front();
}

strategies::Benchmark set_up_benchmark(
    const Arguments& arguments, std::vector<strategies::Competitor> competitors,
    const std::function<strategies::Suite(const strategies::Selection&)>& synthetic) {
    const auto rules = bench_rules(arguments);
    const auto cases = arguments.integer("cases", 1, 10'000'000);
    strategies::Benchmark benchmark{arguments.has("replay")
                                        ? replayed_cases(arguments, cases.value_or(INT64_MAX), rules.seed)
                                        : synthetic(bench_selection(arguments, cases.value_or(100), rules.seed)),
                                    std::move(competitors), rules};
    if (const auto marks = arguments.text("marks")) {
        strategies::add_marks(benchmark.suite, *marks, rules.seed);
    }
    benchmark.complete();
    return benchmark;
}

}  // namespace scalescout::api
