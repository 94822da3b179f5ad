#include <algorithm>

#include "cli/command.hpp"
#include "cli/options/expectations.hpp"
#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"
#include "cli/options/jobs_option.hpp"
#include "cli/options/modeler_option.hpp"
#include "cli/options/output.hpp"
#include "cli/options/report_option.hpp"
#include "cli/options/save_option.hpp"
#include "formats/files/atomic_file.hpp"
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
    if (view.tree && (view.format != "text" || view.by_growth || arguments.has("top"))) {
        throw InputError(
            "--tree draws text, ranked by cost. Drop --format, --rank and --top; prune it with --min-share");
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
    return view.format == "text" ? report::fit_text(result) + report::fit_findings(result)
                                 : report::fit_export(result, view.format);
}

std::vector<Model> models_of(const report::FitResult& result) {
    std::vector<Model> models(result.regions.size());
    std::ranges::transform(result.regions, models.begin(), &report::FittedRegion::model);
    return models;
}

void draw_fit(const Arguments& arguments, const Measurements& measurements, const report::FitResult& result,
              std::optional<std::size_t> along) {
    if (arguments.has("plot")) {
        print(report::terminal_plots(measurements, models_of(result), *along, result.targets, result.level));
    }
    if (arguments.has("figure")) {
        write_figure(arguments, report::fit_charts(measurements, result,
                                                   along.value_or(leading_parameter(measurements, result.targets))));
    }
    write_report(arguments, {.title = arguments.operands[0],
                             .warnings = result.warnings,
                             .measurements = &measurements,
                             .fitted = &result,
                             .along = along,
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
    check_figure(arguments);
    check_saving(arguments);
    auto input = read_operands(arguments);
    const auto& measurements = input.measurements;
    const auto [fitter, priors] = read_modeler(arguments, measurements, input.warnings);
    std::ranges::for_each(input.warnings, warn);
    const auto targets = read_targets(arguments, measurements);
    if (view.tree && targets.size() > 1) {
        throw InputError("--tree draws one point. Keep one --at, with one value for each parameter");
    }
    const auto expectations = read_expectations(arguments, measurements);
    const auto* axis_flag = arguments.has("plot") ? "plot" : "along";
    const auto axis = arguments.text(axis_flag);
    const auto along = axis ? std::optional{parameter_index(axis_flag, *axis, measurements.parameters)} : std::nullopt;
    auto jobs = read_job_table(arguments, measurements);
    auto models = fitter(measurements);
    const auto save_models = [&, &priors = priors](const std::vector<Model>& fitted) {
        if (const auto path = arguments.text("save")) {
            const auto options = read_fit_options(arguments, measurements);
            save(*path, {measurements, arguments.texts("term"), options.changes, priors, {}, options.assumptions},
                 fitted);
        }
    };
    if (jobs) {
        show_jobs(arguments, std::move(*jobs), {measurements, models, input.warnings});
        save_models(models);
        return 0;
    }

    auto result = report::summarize_fit(measurements, std::move(models), targets, level);
    check_expectations(expectations, measurements, result);
    warn_of_unseen_changes(arguments, measurements, result.warnings);
    std::ranges::for_each(result.warnings, warn);
    result.warnings.insert(result.warnings.begin(), input.warnings.begin(), input.warnings.end());
    print(render_fit(measurements, result, view));
    const auto has_model = [](const report::FittedRegion& region) { return region.model.error.empty(); };
    // A log without rows is valid: a study starts with one.
    if (!measurements.points.empty() && std::ranges::none_of(result.regions, has_model)) {
        throw InputError(arguments.operands[0] + ": no region has a model. The warnings say why");
    }
    draw_fit(arguments, measurements, result, along);
    if (arguments.has("save")) {
        save_models(models_of(result));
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
        .options = with_input_options(with_modeler_options(with_figure_options(with_jobs_options({
            {"at", "POINTS", "Predict here, as in p=1024,n=9000, or p=256,512, or p=64..4096 in doublings", true},
            {"level", "SHARE", "The probability that an interval holds the true mean (default 0.9)"},
            {"format", "FORMAT", "text (default), json, csv, latex or python"},
            {"rank", "ORDER", "cost (default) or growth, at the first --at"},
            {"top", "COUNT", "Show only the leading regions of each metric"},
            {"min-share", "SHARE", "Show only regions with at least this share of the total, as in 1%"},
            {"tree", "", "Indent call paths, with inclusive totals"},
            {"plot", "PARAMETER", "Draw the largest regions against this parameter, in the terminal"},
            {"along", "PARAMETER", "What the figure and the report are drawn against"},
            report_option(),
            {"save", "FILE.json", "Also save the models, for `scalescout predict`"},
            {"expect", "REGION=O(EXPR)", "Exit with 1 if the region grows faster", true},
            {"expect-file", "FILE", "A file of such expectations, one a line"},
            {"min-impact", "SHARE", "The least excess that fails an expectation (default 1% for several regions)"},
        })))),
        .run = run_fit,
    };
}

}  // namespace scalescout::cli
