#include <fmt/format.h>

#include <algorithm>

#include "answers/charts/charts.hpp"
#include "answers/fit/short_runs.hpp"
#include "answers/fit/summarize.hpp"
#include "api/command.hpp"
#include "api/input.hpp"
#include "api/options/expectations.hpp"
#include "api/options/jobs.hpp"
#include "api/options/outputs.hpp"
#include "api/options/points.hpp"
#include "api/options/reading.hpp"
#include "base/option_name.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/parameters.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/plots/terminal_plot.hpp"

namespace scalescout::api {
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
        throw InputError(
            fmt::format("{} needs a point to grow towards. Add {}", option_name("rank", "growth"), option_name("at")));
    }
    if (view.tree && (view.format != "text" || view.by_growth || arguments.has("top"))) {
        throw InputError(fmt::format("{} draws text, ranked by cost. Drop {}, {} and {}; prune it with {}",
                                     option_name("tree"), option_name("format"), option_name("rank"),
                                     option_name("top"), option_name("min-share")));
    }
    if (arguments.has("plot") && view.format != "text") {
        throw InputError(
            fmt::format("{} draws below the text table. Drop {}", option_name("plot"), option_name("format")));
    }
    return view;
}

std::optional<double> read_time_limit(const Arguments& arguments, const FitView& view) {
    const auto text = arguments.text("within");
    const auto seconds = text ? parse_duration(*text) : std::nullopt;
    if (text && !(seconds > 0)) {
        throw InputError(fmt::format("{} needs a duration such as 90, '30 min' or 1:30:00, not {}",
                                     option_name("within"), in_quotes(*text)));
    }
    if (text && (!is_one_of(view.format, "text json") || arguments.has("jobs"))) {
        throw InputError(
            fmt::format("{} answers in text or JSON, and without {}", option_name("within"), option_name("jobs")));
    }
    return seconds;
}

void draw_fit(const Arguments& arguments, const Measurements& measurements, const answers::FitResult& result,
              std::optional<std::size_t> along) {
    if (arguments.has("figure")) {
        write_figure(arguments, answers::fit_charts(measurements, result,
                                                    along.value_or(leading_parameter(measurements, result.targets))));
    }
    write_report(arguments, {.title = arguments.operands[0],
                             .warnings = result.warnings,
                             .measurements = &measurements,
                             .fitted = &result,
                             .along = along,
                             .level = result.level});
}

Result answer_fit(const Arguments& arguments) {
    const auto view = read_fit_view(arguments);
    const double level = arguments.share("level").value_or(0.9);
    const auto time_limit = read_time_limit(arguments, view);
    check_report(arguments);
    check_figure(arguments);
    check_saving(arguments);
    const auto input = input_of(arguments);
    const auto& measurements = input->measurements();
    const auto targets = read_targets(arguments, measurements);
    if (view.tree && targets.size() > 1) {
        throw InputError(fmt::format("{} draws one point. Keep one {}, with one value for each parameter",
                                     option_name("tree"), option_name("at")));
    }
    const auto expectations = read_expectations(arguments, measurements);
    const auto* axis_flag = arguments.has("plot") ? "plot" : "along";
    const auto axis = arguments.text(axis_flag);
    const auto along = axis ? std::optional{parameter_index(axis_flag, *axis, measurements.parameters)} : std::nullopt;
    if (auto jobs = read_job_table(arguments, measurements)) {
        return answer_jobs(arguments, std::move(*jobs), input);
    }

    const auto result =
        std::make_shared<answers::FitResult>(answers::summarize_fit(measurements, input->models(), targets, level));
    answers::check_expectations(expectations, measurements, *result);
    if (time_limit) {
        answers::judge_time_limit(*result, measurements, *time_limit);
    }
    input->complete(result->warnings);
    if (!is_one_of(view.format, "text json")) {
        input->warn_of_short_runs(result->warnings);
    }
    if (view.by_growth) {
        answers::rank_by_growth(*result);
    }
    if (!view.tree) {
        answers::keep_leading(*result, view.top, view.least_share);
    }

    Result answer{report::fit_document(result), [=] {
                      draw_fit(arguments, input->measurements(), *result, along);
                      save_models(arguments, *input);
                  }};
    auto& document = answer.document;
    if (view.tree) {
        document.layouts["text"] =
            report::verbatim(report::fit_tree(measurements, *result, view.least_share) + report::fit_findings(*result));
    }
    if (arguments.has("plot")) {
        const auto plots = report::terminal_plots(answers::text_charts(measurements, *result, *along), level);
        document.layouts["text"] = report::verbatim(document.render("text") + plots);
    }
    // A log without rows is valid: a study starts with one.
    if (!measurements.points.empty() && std::ranges::none_of(input->models(), &std::string::empty, &Model::error)) {
        answer.error = arguments.operands[0] + ": no region has a model. The warnings say why";
    }
    if (const auto failures = std::ranges::count_if(result->expectations, &answers::CheckedExpectation::failed)) {
        document.warnings.insert(document.warnings.begin(),
                                 fmt::format("{} of {} expectations failed", failures, result->expectations.size()));
        document.passed = false;
    }
    return answer;
}

}  // namespace

Command fit_command() {
    return {
        .name = "fit",
        .summary = "Fit scaling models to measurements, and predict with error bars",
        .operands = {"FILE..."},
        .example = "scalescout fit runs.csv --at p=1024,n=9000",
        .options = with_input_options(with_modeler_options(with_figure_options(with_jobs_options({
            {"at", "POINTS", "Predict at p=1024,n=9000, at a list p=256,512, or at the doublings p=64..4096", true},
            {"level", "SHARE", "The probability that an interval holds the true mean (default 0.9)"},
            {"within", "DURATION", "Say whether the jobs that are still running will end within this time limit"},
            {"format", "FORMAT", "text (default), json, csv, latex or python"},
            {"rank", "ORDER", "cost (default) or growth. Sorts the regions by this at the first --at"},
            {"top", "COUNT", "Show only the first COUNT regions of each metric"},
            {"min-share", "SHARE", "Show only regions with at least this share of the total, as in 1%"},
            {"tree", "", "Show the regions as a call tree, with the total of each branch"},
            {"plot", "PARAMETER", "Draw the largest regions against this parameter, in the terminal"},
            {"along", "PARAMETER", "The parameter on the x axis of --figure and --report"},
            report_option(),
            {"save", "FILE.json", "Also save the models, for `scalescout predict`"},
            {"expect", "REGION=O(EXPR)", "Exit with 1 if a region grows faster than this, as in 'solve=O(n*log2(n))'",
             true},
            {"expect-file", "FILE", "A file with one such expectation per line"},
            {"min-impact", "SHARE",
             "Fail only if the extra growth is this share of the run (default 1% for several regions)"},
        })))),
        .answer = answer_fit,
    };
}

}  // namespace scalescout::api
