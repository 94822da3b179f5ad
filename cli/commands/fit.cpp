#include <algorithm>

#include "cli/command.hpp"
#include "cli/options/expectations.hpp"
#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"
#include "cli/options/modeler_option.hpp"
#include "cli/options/report_option.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/fit/summarize.hpp"
#include "report/plots/terminal_plot.hpp"

namespace scalescout::cli {
namespace {

/// Which regions to show, and how.
struct FitView {
    std::string format;
    bool tree = false;
    bool by_growth = false;
    std::size_t top = 0;
    double least_share = 0;
};

FitView read_fit_view(const Arguments& arguments) {
    FitView view{.format = arguments.choice("format", {"text", "json", "csv", "latex", "python"}),
                 .tree = arguments.has("tree"),
                 .by_growth = arguments.choice("rank", {"cost", "growth"}) == "growth",
                 .top = static_cast<std::size_t>(arguments.integer("top", 1).value_or(INT64_MAX)),
                 .least_share = arguments.share("min-share").value_or(0)};
    if (view.by_growth && !arguments.has("at")) {
        throw InputError("--rank growth needs a point to grow towards. Add --at");
    }
    if (view.tree &&
        (view.format != "text" || view.by_growth || arguments.has("top") || arguments.texts("at").size() > 1)) {
        throw InputError(
            "--tree draws text for one --at, ranked by cost. Drop --format, --rank and --top; prune it with "
            "--min-share");
    }
    if (arguments.has("plot") && view.format != "text") {
        throw InputError("--plot draws below the text table. Drop --format");
    }
    return view;
}

std::string render_fit(const Measurements& measurements, report::FitResult& result, const FitView& view) {
    if (view.tree) {
        return report::fit_tree(measurements, result, view.least_share) + report::fit_findings(result);
    }
    if (view.by_growth) {
        report::rank_by_growth(result);
    }
    report::keep_leading(result, view.top, view.least_share);
    if (view.format == "json") {
        return report::fit_json(result);
    }
    if (view.format == "csv") {
        return report::fit_csv(result);
    }
    if (view.format == "latex") {
        return report::fit_latex(result);
    }
    return view.format == "python" ? report::fit_python(result)
                                   : report::fit_text(result) + report::fit_findings(result);
}

void draw_fit(const Arguments& arguments, const Measurements& measurements, const report::FitResult& result,
              std::size_t axis) {
    std::vector<Model> models(result.regions.size());
    std::ranges::transform(result.regions, models.begin(), &report::FittedRegion::model);
    if (arguments.has("plot")) {
        print(report::terminal_plots(measurements, models, axis, result.targets, result.level));
    }
    write_report(arguments, {.title = arguments.operands[0],
                             .warnings = result.warnings,
                             .measurements = &measurements,
                             .models = models,
                             .targets = result.targets,
                             .level = result.level});
}

/// Freeing thousands of models one by one takes a tenth of the run, and the process is about to end.
void leave_to_exit(report::FitResult result) {
    [[maybe_unused]] static const auto* const volatile kept = new report::FitResult(std::move(result));
}

int run_fit(const Arguments& arguments) {
    const auto view = read_fit_view(arguments);
    const double level = arguments.share("level").value_or(0.9);
    check_report(arguments);
    auto input = read_operands(arguments);
    const auto& measurements = input.measurements;
    const auto fitter = read_fitter(arguments, measurements, input.warnings);
    std::ranges::for_each(input.warnings, warn);
    const auto targets = read_targets(arguments, measurements);
    const auto expectations = read_expectations(arguments, measurements);
    const auto plotted = arguments.text("plot");
    const auto axis = plotted ? parameter_index("--plot", *plotted, measurements.parameters) : 0;
    auto models = fitter(measurements);

    auto result = report::summarize_fit(measurements, std::move(models), targets, level);
    check_expectations(expectations, measurements, result);
    warn_of_unseen_changes(arguments, measurements, result.warnings);
    std::ranges::for_each(result.warnings, warn);
    result.warnings.insert(result.warnings.begin(), input.warnings.begin(), input.warnings.end());
    print(render_fit(measurements, result, view));
    if (plotted || arguments.has("report")) {
        draw_fit(arguments, measurements, result, axis);
    }

    const auto failures = std::ranges::count_if(result.expectations, &report::CheckedExpectation::failed);
    if (failures > 0) {
        warn(std::to_string(failures) + " of " + std::to_string(result.expectations.size()) + " expectations failed");
    }
    leave_to_exit(std::move(result));
    return failures > 0 ? 1 : 0;
}

}  // namespace

Command fit_command() {
    return {
        .name = "fit",
        .summary = "Fit scaling models to measurements, and predict with error bars",
        .operands = {"FILE..."},
        .example = "scalescout fit runs.csv --at p=1024,n=9000",
        .options = with_input_options(with_modeler_options({
            {"at", "POINT", "Predict at this point, as in p=1024,n=9000", true},
            {"level", "SHARE", "The probability that an interval holds the true mean (default 0.9)"},
            {"format", "FORMAT", "text (default), json, csv, latex or python"},
            {"rank", "ORDER", "cost (default) or growth, at the first --at"},
            {"top", "COUNT", "Show only the leading regions of each metric"},
            {"min-share", "SHARE", "Show only regions with at least this share of the total, as in 1%"},
            {"tree", "", "Indent call paths, with inclusive totals"},
            {"plot", "PARAMETER", "Draw the largest regions against this parameter, in the terminal"},
            report_option(),
            {"expect", "REGION=O(EXPR)", "Exit with 1 if the region grows faster", true},
            {"expect-file", "FILE", "A file of such expectations, one a line"},
        })),
        .run = run_fit,
    };
}

}  // namespace scalescout::cli
