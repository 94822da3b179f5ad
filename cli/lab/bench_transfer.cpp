#include <algorithm>

#include "cli/lab/transfer_options.hpp"
#include "experiments/transfer/evaluation.hpp"
#include "formats/files/atomic_file.hpp"

namespace scalescout::cli {
namespace {

int run_bench_transfer(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json", "markdown"});
    transfer::EvaluationOptions options{.methods = listed_items(arguments, "methods"),
                                        .predict = read_predict_options(arguments)};
    options.splits = arguments.integer("splits", 3, 100).value_or(options.splits);
    if (const auto shares = listed_items(arguments, "shares"); !shares.empty()) {
        options.shares.clear();
        for (const auto& share : shares) {
            options.shares.push_back(*Arguments{.options = {{"shares", {share}}}}.share("shares"));
        }
        std::ranges::sort(options.shares);
    }
    std::vector<std::string> warnings;
    auto evaluation = transfer::evaluate(read_platforms(arguments, warnings), options);
    evaluation.warnings.insert(evaluation.warnings.begin(), warnings.begin(), warnings.end());
    std::ranges::for_each(evaluation.warnings, warn);
    print(format == "json" ? to_json(evaluation) : to_text(evaluation, format == "markdown"));
    if (const auto path = arguments.text("plot")) {
        formats::write_file(*path, to_svg(evaluation));
    }
    return 0;
}

}  // namespace

Command bench_transfer_command() {
    return {.name = "bench transfer",
            .summary = "Measure how well a few runs predict each of several platforms",
            .operands = {"PLATFORM..."},
            .example = "scalescout bench transfer gpus/*.csv --group kernel,size --shares 1%,5%",
            .options = with_transfer_options({
                {"shares", "SHARES", "The shares of the runs that are made on the target (default 1%)", true},
                {"methods", "NAMES",
                 "Of target-alone, single, multi, single-suggested, multi-suggested, unbridged, bridged", true},
                {"splits", "N", "Each run is held out in one of N splits (default 5)"},
                {"plot", "FILE", "Draw the error against the share as SVG"},
                {"format", "FORMAT", "text, json or markdown"},
            }),
            .run = run_bench_transfer};
}

}  // namespace scalescout::cli
