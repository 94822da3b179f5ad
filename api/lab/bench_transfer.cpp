#include <scalescout/error.hpp>

#include <algorithm>
#include <set>

#include "api/lab/commands.hpp"
#include "api/lab/transfer_options.hpp"
#include "api/options/outputs.hpp"
#include "experiments/transfer/evaluation.hpp"
#include "formats/files/atomic_file.hpp"

namespace scalescout::api {
namespace {

Result run_bench_transfer(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json", "markdown"});
    transfer::EvaluationOptions options{.methods = arguments.list("methods"),
                                        .predict = read_predict_options(arguments)};
    options.splits = arguments.integer("splits", 3, 100).value_or(options.splits);
    if (const auto shares = arguments.list("shares"); !shares.empty()) {
        options.shares.clear();
        for (const auto& share : shares) {
            options.shares.push_back(*Arguments{.options = {{"shares", {share}}}}.share("shares"));
        }
        std::ranges::sort(options.shares);
    }
    if (arguments.has("adapt")) {
        std::set<std::size_t> counts{0};
        for (const auto& count : arguments.list("adapt")) {
            counts.insert(*Arguments{.options = {{"adapt", {count}}}}.integer("adapt", 0));
        }
        options.adapt.assign(counts.begin(), counts.end());
        if (options.shares.size() > 1) {
            throw InputError("--adapt takes one of --shares, for the runs of the other applications");
        }
    }
    if (const auto path = arguments.text("plot")) {
        formats::check_output(*path, arguments.has("force"));
    }
    std::vector<std::string> warnings;
    auto evaluation = transfer::evaluate(read_platforms(arguments, warnings), options);
    evaluation.warnings.insert(evaluation.warnings.begin(), warnings.begin(), warnings.end());
    std::ranges::for_each(evaluation.warnings, arguments.observer.warn);
    return printed(arguments, format == "json" ? to_json(evaluation) : to_text(evaluation, format == "markdown"),
                   [=] { write_if_named(arguments, "plot", [&] { return to_svg(evaluation); }); });
}

}  // namespace

Command bench_transfer_command() {
    return {.name = "bench transfer",
            .summary = "Measure how well a few runs predict each of several platforms",
            .operands = {"PLATFORM..."},
            .example = "scalescout bench transfer gpus/*.csv --group kernel,size --shares 1%,5%",
            .options = with_transfer_options({
                {"shares", "SHARES", "The shares of the runs that are made on the target (default 1%)", true},
                {"adapt", "COUNTS", "Hold out each application in turn, and sample this many of its runs, as in 1,3,10",
                 true},
                {"methods", "NAMES",
                 "Any of target-alone, single, multi, single-suggested, multi-suggested, unbridged, bridged", true},
                {"splits", "N", "Each run is held out in one of N splits (default 5)"},
                {"plot", "FILE", "Draw the error against the share as SVG"},
                force_option(),
                {"format", "FORMAT", "text, json or markdown"},
            }),
            .answer = run_bench_transfer};
}

}  // namespace scalescout::api
