#include <fmt/format.h>

#include "answers/fit/summarize.hpp"
#include "api/command.hpp"
#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "api/options/points.hpp"
#include "api/options/reading.hpp"
#include "base/option_name.hpp"
#include "report/answers/answers.hpp"
#include "report/plots/figure.hpp"

namespace scalescout::api {
namespace {

void write_speedup_report(const Arguments& arguments, const answers::SpeedupResult& result, Input& input,
                          const std::vector<report::Section>& tables) {
    std::vector<Point> targets;
    for (const auto& row : result.series.back().rows) {
        if (!row.measured) {
            targets.insert(targets.begin(), row.at);
        }
    }
    const auto fitted = answers::summarize_fit(input.measurements(), input.models(), targets, result.options.level);
    const auto charts = report::speedup_charts(result, {"value", "speedup", "efficiency", "cost"});
    write_report(arguments, {.title = arguments.operands[0],
                             .warnings = result.warnings,
                             .measurements = &input.measurements(),
                             .fitted = &fitted,
                             .along = result.along,
                             .level = result.options.level,
                             .weak = result.options.weak,
                             .charts = report::with_axes(charts, "auto"),
                             .tables = tables});
}

Result answer_speedup(const Arguments& arguments) {
    arguments.check_format({"text", "json", "csv", "markdown", "latex"});
    answers::SpeedupOptions options{.along = arguments.text("along").value_or(""),
                                    .weak = arguments.has("weak"),
                                    .cores = arguments.text("cores").value_or(""),
                                    .efficiency = arguments.share("efficiency").value_or(0.7),
                                    .runs = arguments.number("runs"),
                                    .total = arguments.has("total"),
                                    .top = arguments.integer("top", 1),
                                    .level = arguments.share("level").value_or(0.9)};
    if (options.runs.value_or(1) <= 0) {
        throw InputError(fmt::format("{} must be a positive number", option_name("runs")));
    }
    check_figure(arguments);
    check_report(arguments);
    const auto input = input_of(arguments);
    options.at = read_partial_points(arguments, input->measurements());

    auto result = answers::speedup(input->measurements(), input->models(), options);
    input->complete(result.warnings, result.reliance);
    const auto document = report::speedup_document(result, arguments.list("panels"));
    return {document, [=] {
                write_figure(arguments, document.charts);
                if (arguments.has("report")) {
                    write_speedup_report(arguments, result, *input, document.sections);
                }
            }};
}

}  // namespace

Command speedup_command() {
    return {
        .name = "speedup",
        .summary = "Tabulate speed-up, parallel efficiency and core-hours, and recommend a job size",
        .operands = {"FILE..."},
        .example = "scalescout speedup runs.csv --along nodes --at nodes=256..1024 --cores '128 * nodes'",
        .options = with_input_options(with_fit_options(with_figure_options({
            {"along", "NAME", "The parameter that counts the nodes or processes (default: the only one that varies)"},
            {"weak", "", "Weak scaling: the work grows with the processes, so the ideal time is constant"},
            {"at", "POINTS", "Also predict, as in nodes=512,1024 or nodes=128..2048. n=9000 fixes another parameter",
             true},
            {"cores", "EXPR",
             "The cores that a run is charged for, as in '128 * nodes' (default: processes times threads)"},
            {"efficiency", "SHARE", "Recommend the largest job with at least this efficiency (default 70%)"},
            {"runs", "COUNT", "Give the core-hours of this many runs; for a rate, of this many units of work"},
            {"total", "", "Show the whole run, and not each region"},
            {"top", "COUNT", "Show only the COUNT costliest regions"},
            {"level", "SHARE", "The probability of the intervals (default 0.9)"},
            {"format", "FORMAT", "text (default), json, csv, markdown or latex"},
            {"panels", "NAMES", "value, speedup, efficiency or cost. The plots that --figure draws", true},
            report_option(),

        }))),
        .answer = answer_speedup,
    };
}

}  // namespace scalescout::api
