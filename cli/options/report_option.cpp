#include "cli/options/report_option.hpp"

#include <scalescout/fit.hpp>

#include <filesystem>

#include "formats/files/atomic_file.hpp"
#include "report/fit/summarize.hpp"
#include "report/html/study_history.hpp"

namespace scalescout::cli {

Option report_option() {
    return {"report", "FILE.html", "Also write a page with plots, which works offline"};
}

void check_report(const Arguments& arguments) {
    const auto path = arguments.text("report");
    if (!path) {
        return;
    }
    // `--report runs.csv`, with the page's name forgotten, must not replace the measurements.
    const auto extension = std::filesystem::path(*path).extension();
    if (extension != ".html" && extension != ".htm") {
        throw InputError("--report writes a web page, but \"" + *path + "\" does not end in .html. Try report.html");
    }
    report::html::require_plotting_library();
    formats::check_output(*path, arguments.has("force"));
}

void write_report(const Arguments& arguments, const report::html::Page& page) {
    if (const auto path = arguments.text("report")) {
        formats::write_file(*path, report::html::render(page));
    }
}

void write_study_report(const Arguments& arguments, const Variants& variants, const Measurements& measured,
                        const FitOptions& options, const Plan& plan, std::vector<report::Section> tables) {
    if (!arguments.has("report")) {
        return;
    }
    const auto models = measured.series.empty() ? std::vector<Model>{} : fit(measured, options);
    // The history follows one prediction, against core-seconds.
    auto study = variants.front();
    study.budget = study.budget_resource == Resource::cores ? study.budget : std::nullopt;
    report::html::StudyHistory history{
        .study = study, .measured = measured, .models = models, .conclusion = plan.conclusion, .fit_options = options};
    for (const auto& run : plan.runs) {
        history.next_round.push_back(
            {variants[run.variant].candidates[run.candidate].point, run.expected_cost, run.reason});
    }
    const auto fitted = report::summarize_fit(measured, models, study.targets, 0.9);
    write_report(arguments, {.title = arguments.operands.front(),
                             .warnings = plan.warnings,
                             .measurements = &measured,
                             .fitted = &fitted,
                             .study = study.variant.empty() ? &history : nullptr,
                             .tables = std::move(tables)});
}

}  // namespace scalescout::cli
