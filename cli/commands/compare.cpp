#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"
#include "cli/options/output.hpp"
#include "report/answers/answers.hpp"

namespace scalescout::cli {
namespace {

void refuse_flags(const Arguments& arguments, std::initializer_list<std::string_view> names, std::string_view remedy) {
    for (const auto name : names) {
        if (arguments.has(name)) {
            throw InputError(fmt::format("--{} {}", name, remedy));
        }
    }
}

report::Document compare_variants(const Arguments& arguments, const std::string& by) {
    refuse_flags(arguments, {"max-slowdown", "min-share", "no-total"}, "is for two versions. Drop it, or --by");
    auto [measurements, warnings] = read_operands_by(arguments, by);
    answers::ContestOptions options{.by = by,
                                    .along = arguments.text("along").value_or(""),
                                    .at = read_targets(arguments, measurements),
                                    .total = arguments.has("total"),
                                    .level = arguments.share("level").value_or(0.9)};
    options.tolerance = read_allowance(arguments, "tolerance").value_or(options.tolerance);
    const auto models = fit(measurements, read_fit_options(arguments, measurements));
    return report::contest_document(answers::compare_variants(measurements, models, options),
                                    {measurements, models, warnings});
}

report::Document compare_versions(const Arguments& arguments) {
    refuse_flags(arguments, {"along", "total"}, "is for the variants of one file. Drop it, or add --by");
    if (arguments.operands.size() < 2) {
        throw InputError("compare needs OLD and NEW, or one file with --by COLUMN");
    }
    answers::CompareOptions options{.max_slowdown = read_allowance(arguments, "max-slowdown"),
                                    .least_share = arguments.share("min-share").value_or(0),
                                    .with_total = !arguments.has("no-total"),
                                    .level = arguments.share("level").value_or(0.9)};
    options.tolerance = read_allowance(arguments, "tolerance").value_or(options.tolerance);
    auto before = read_input(arguments.operands[0], arguments);
    auto after = read_input(arguments.operands[1], arguments);
    const auto targets = read_targets(arguments, before.measurements);
    if (targets.size() > 1) {
        throw InputError("two versions are compared up to one point. Keep one --at, with one value for each parameter");
    }
    options.at = targets.empty() ? std::nullopt : std::optional{targets[0]};
    const auto fitter = [steering = read_fit_options(arguments, before.measurements)](const auto& version) {
        return fit(version, steering);
    };
    return report::compare_document(
        answers::compare_versions(std::move(before.measurements), std::move(after.measurements), fitter, options),
        report::concatenated({before.warnings, after.warnings}));
}

int run_compare(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json", "markdown", "latex"});
    check_figure(arguments);
    const auto by = arguments.text("by");
    return present(arguments, by ? compare_variants(arguments, *by) : compare_versions(arguments), format);
}

}  // namespace

Command compare_command() {
    return {
        .name = "compare",
        .summary = "Say whether a new version scales worse, and exit with 1 if so; or rank the variants of one file",
        .operands = {"OLD", "[NEW]"},
        .example = "scalescout compare before.csv after.csv --max-slowdown 10%",
        .options = with_input_options(with_fit_options(with_figure_options({
            {"at", "POINTS", "Compare the growth up to this point; with --by, rank at these too", true},
            {"max-slowdown", "PERCENT", "Also fail if anything became this much worse at a measured point"},
            {"tolerance", "PERCENT", "How much more growth counts as worse (default 10%; with --by, 2% of the cost)"},
            {"level", "SHARE", "The probability that a verdict needs (default 0.9)"},
            {"min-share", "SHARE", "Pass over regions below this share of the total, as in 1%"},
            {"no-total", "", "The regions are separate benchmarks, whose sum means nothing"},
            {"by", "COLUMN", "Rank the values of this column, or of region, within one file"},
            {"along", "NAME", "With --by: the parameter in which crossovers are sought"},
            {"total", "", "With --by: rank whole runs, and not each region"},
            {"format", "FORMAT", "text (default), json, markdown or latex"},
        }))),
        .run = run_compare,
    };
}

}  // namespace scalescout::cli
