#include "cli/command.hpp"
#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"
#include "cli/options/output.hpp"
#include "cli/options/prior_option.hpp"
#include "cli/options/report_option.hpp"
#include "report/answers/answers.hpp"
#include "report/fit/summarize.hpp"
#include "report/plots/figure.hpp"

namespace scalescout::cli {
namespace {

void write_speedup_report(const Arguments& arguments, const answers::SpeedupResult& result,
                          const report::Evidence& evidence, const report::Document& document) {
    std::vector<Point> targets;
    for (const auto& row : result.series.back().rows) {
        if (!row.measured) {
            targets.insert(targets.begin(), row.at);
        }
    }
    const auto fitted = report::summarize_fit(evidence.measurements, {evidence.models.begin(), evidence.models.end()},
                                              targets, result.options.level);
    const auto charts = report::speedup_charts(result, {"value", "speedup", "efficiency", "cost"});
    write_report(arguments, {.title = arguments.operands[0],
                             .warnings = document.warnings,
                             .measurements = &evidence.measurements,
                             .fitted = &fitted,
                             .along = result.along,
                             .level = result.options.level,
                             .weak = result.options.weak,
                             .charts = report::with_axes(charts, "auto"),
                             .tables = document.sections});
}

int run_speedup(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json", "csv", "markdown", "latex"});
    answers::SpeedupOptions options{.along = arguments.text("along").value_or(""),
                                    .weak = arguments.has("weak"),
                                    .cores = arguments.text("cores").value_or(""),
                                    .efficiency = arguments.share("efficiency").value_or(0.7),
                                    .runs = arguments.integer("runs", 1),
                                    .total = arguments.has("total"),
                                    .top = arguments.integer("top", 1),
                                    .level = arguments.share("level").value_or(0.9)};
    check_figure(arguments);
    check_report(arguments);
    auto [measurements, warnings] = read_operands(arguments);
    options.at = read_partial_points(arguments, measurements);
    warn_of_unseen_changes(arguments, measurements, warnings);
    auto fit_options = read_fit_options(arguments, measurements);
    fit_options.priors = read_priors(arguments, measurements, warnings).models;
    const auto models = fit(measurements, fit_options);
    const auto result = answers::speedup(measurements, models, options);
    const report::Evidence evidence{measurements, models, warnings};
    const auto document = report::speedup_document(result, evidence, arguments.list("panels"));
    if (arguments.has("report")) {
        write_speedup_report(arguments, result, evidence, document);
    }
    return present(arguments, document, format);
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
            {"weak", "", "The work grows with them, so the ideal time is constant"},
            {"at", "POINTS", "Add predicted rows, as in nodes=512,1024 or nodes=128..2048; or hold n=9000", true},
            {"cores", "EXPR",
             "The cores that a run is charged for, as in '128 * nodes' (default: processes times threads)"},
            {"efficiency", "SHARE", "The least efficiency of the recommended size (default 70%)"},
            {"runs", "COUNT", "Give the cost of a campaign of so many runs; for a rate, units of work"},
            {"total", "", "Add the regions up to the whole run"},
            {"top", "COUNT", "Show so many of the costliest regions"},
            {"level", "SHARE", "The probability of the intervals (default 0.9)"},
            {"format", "FORMAT", "text (default), json, csv, markdown or latex"},
            {"panels", "NAMES", "Of the figure, among value, speedup, efficiency and cost", true},
            report_option(),
            prior_option(),
        }))),
        .run = run_speedup,
    };
}

}  // namespace scalescout::cli
