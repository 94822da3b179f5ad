#include <fmt/format.h>

#include <algorithm>

#include "answers/charts/charts.hpp"
#include "api/command.hpp"
#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "api/options/points.hpp"
#include "api/options/reading.hpp"
#include "base/option_name.hpp"
#include "report/answers/answers.hpp"

namespace scalescout::api {
namespace {

void refuse_flags(const Arguments& arguments, std::initializer_list<std::string_view> names, std::string_view remedy) {
    for (const auto name : names) {
        if (arguments.has(name)) {
            throw InputError(fmt::format("{} {}", option_name(name), remedy));
        }
    }
}

report::Document compare_variants(const Arguments& arguments, const std::string& by) {
    refuse_flags(arguments, {"max-slowdown", "min-share", "no-total"},
                 fmt::format("is for two versions. Drop it, or {}", option_name("by")));
    const auto input = arguments.inputs.empty() ? std::make_shared<Input>(read_operands_by(arguments, by), arguments)
                                                : arguments.inputs[0];
    const auto& measurements = input->measurements();
    answers::ContestOptions options{.by = by,
                                    .along = arguments.text("along").value_or(""),
                                    .at = read_targets(arguments, measurements),
                                    .total = arguments.has("total"),
                                    .level = arguments.share("level").value_or(0.9)};
    options.tolerance = arguments.allowance("tolerance").value_or(options.tolerance);
    auto result = answers::compare_variants(measurements, input->models(), options);
    input->complete(result.warnings, result.reliance);
    auto document = report::contest_document(result);
    document.charts = answers::contest_charts(measurements, result);
    return document;
}

report::Document compare_versions(const Arguments& arguments) {
    refuse_flags(arguments, {"along", "total"},
                 fmt::format("is for the variants of one file. Drop it, or add {}", option_name("by")));
    if (std::max(arguments.operands.size(), arguments.inputs.size()) < 2) {
        throw InputError(fmt::format("compare needs OLD and NEW, or one file with {}", option_name("by", "COLUMN")));
    }
    answers::CompareOptions options{.max_slowdown = arguments.allowance("max-slowdown"),
                                    .least_share = arguments.share("min-share").value_or(0),
                                    .with_total = !arguments.has("no-total"),
                                    .level = arguments.share("level").value_or(0.9)};
    options.tolerance = arguments.allowance("tolerance").value_or(options.tolerance);
    const auto version = [&](std::size_t index, const Arguments& fitting) {
        return arguments.inputs.empty()
                   ? std::make_shared<Input>(read_input(arguments.operands[index], arguments), fitting)
                   : arguments.inputs[index];
    };
    // The old version's fitter serves both.
    const auto before = version(0, arguments);
    const auto after = version(1, {});
    const auto targets = read_targets(arguments, before->measurements());
    if (targets.size() > 1) {
        throw InputError(
            fmt::format("two versions are compared up to one point. Keep one {}, with one value for each parameter",
                        option_name("at")));
    }
    options.at = targets.empty() ? std::nullopt : std::optional{targets[0]};
    auto result = answers::compare_versions(before->measurements(), after->measurements(), before->fitter(), options);
    after->complete(result.warnings);
    before->complete(result.warnings);
    before->warn_of_short_runs(result.warnings, "the old version's values there are estimates from their progress");
    after->warn_of_short_runs(result.warnings, "the new version's values there are estimates from their progress");
    auto document = report::compare_document(result);
    document.charts = answers::versions_charts(result);
    return document;
}

Result answer_compare(const Arguments& arguments) {
    arguments.check_format({"text", "json", "markdown", "latex"});
    check_figure(arguments);
    const auto by = arguments.text("by");
    return with_figure(arguments, by ? compare_variants(arguments, *by) : compare_versions(arguments));
}

}  // namespace

Command compare_command() {
    return {
        .name = "compare",
        .summary = "Say whether a new version scales worse (exit code 1), or rank the variants in one file",
        .operands = {"OLD", "[NEW]"},
        .example = "scalescout compare before.csv after.csv --max-slowdown 10%",
        .options = with_input_options(with_fit_options(with_figure_options({
            {"at", "POINTS", "Compare the growth up to here, as in p=4096. With --by, also rank here", true},
            {"max-slowdown", "PERCENT", "Also fail if a region became this much slower at a measured point, as in 10%"},
            {"tolerance", "PERCENT",
             "Ignore extra growth below this (default 10%); with --by, a lead below this (default 2%)"},
            {"level", "SHARE", "How sure a verdict must be (default 0.9)"},
            {"min-share", "SHARE", "Ignore regions below this share of the total, as in 1%"},
            {"no-total", "", "Do not compare the sum of the regions, as when they are separate benchmarks"},
            {"by", "COLUMN", "Rank the variants that this column of one file names, as in compiler or region"},
            {"along", "NAME", "With --by: find where along this parameter another variant becomes the best"},
            {"total", "", "With --by: rank whole runs, and not each region"},
            {"format", "FORMAT", "text (default), json, markdown or latex"},
        }))),
        .answer = answer_compare,
    };
}

}  // namespace scalescout::api
