#include "api/options/outputs.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <filesystem>

#include "answers/culprits/culprits.hpp"
#include "api/input.hpp"
#include "base/option_name.hpp"
#include "formats/files/atomic_file.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/html/page.hpp"
#include "report/plots/figure.hpp"

namespace scalescout::api {

Option force_option() {
    return {"force", "", "Overwrite an output file even if scalescout did not write it"};
}

void write_if_named(const Arguments& arguments, std::string_view option, const std::function<std::string()>& text) {
    if (const auto path = arguments.text(option)) {
        formats::write_file(*path, text());
    }
}

std::vector<Option> with_figure_options(std::vector<Option> options) {
    options.push_back({"figure", "FILE", "Also draw a figure for a paper: FILE.svg, or FILE.tex for pgfplots"});
    options.push_back({"axes", "KIND", "auto (default), log, linear, log-x or log-y, for --figure"});
    options.push_back(force_option());
    return options;
}

void check_figure(const Arguments& arguments) {
    if (const auto path = arguments.text("figure")) {
        report::check_figure(*path, arguments.text("axes").value_or("auto"));
        formats::check_output(*path, arguments.has("force"));
    } else if (arguments.has("axes")) {
        throw InputError(
            fmt::format("{} is for a figure. Add {}", option_name("axes"), option_name("figure", "FILE.svg")));
    }
}

void write_figure(const Arguments& arguments, const std::vector<LineChart>& charts) {
    if (const auto path = arguments.text("figure")) {
        formats::write_file(*path, report::figure_text(charts, *path, arguments.text("axes").value_or("auto")));
    }
}

Result with_figure(const Arguments& arguments, report::Document document) {
    // A gate that fails with nothing to draw must still fail as a gate.
    if (!arguments.has("figure") || (!document.passed && document.charts.empty())) {
        return {std::move(document)};
    }
    const auto write = [arguments, charts = document.charts] { write_figure(arguments, charts); };
    return {std::move(document), write};
}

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
        throw InputError(fmt::format("{} writes a web page, but \"{}\" does not end in .html. Try report.html",
                                     option_name("report"), *path));
    }
    report::html::require_plotting_library();
    formats::check_output(*path, arguments.has("force"));
}

void write_report(const Arguments& arguments, report::html::Page page) {
    const auto path = arguments.text("report");
    if (!path) {
        return;
    }
    Culprits found;
    if (const auto* fitted = page.fitted) {
        if (page.culprits == nullptr && !fitted->regions.empty() && !fitted->targets.empty()) {
            FittedModels models;
            for (const auto& region : fitted->regions) {
                models.push_back(region.model.posterior ? &region.model : nullptr);
            }
            found = find_culprits_unasked(*page.measurements, {.target = fitted->targets[0], .level = page.level},
                                          page.along, page.weak, models);
            page.culprits = &found;
        }
        if (auto section = report::short_runs_section(*fitted); !section.title.empty()) {
            page.tables.push_back(std::move(section));
        }
        page.explored = answers::explore(*page.measurements, *fitted);
    }
    formats::write_file(*path, report::html::render(page));
}

void check_saving(const Arguments& arguments) {
    const auto path = arguments.text("save");
    if (!path) {
        return;
    }
    if (arguments.text("modeler").value_or("bayesian") != "bayesian") {
        throw InputError(fmt::format("{} keeps intervals, which the classic modelers lack. Use {} for those",
                                     option_name("save"), option_name("format", "python")));
    }
    // `--save runs.csv`, with the name forgotten, must not replace the measurements.
    std::error_code absent;
    const auto is_the_file = [&](const auto& input) { return std::filesystem::equivalent(input, *path, absent); };
    if (!path->ends_with(".json") || std::ranges::any_of(arguments.operands, is_the_file)) {
        throw InputError(fmt::format("{} needs a file that ends in .json and is not the input. Try model.json",
                                     option_name("save")));
    }
    formats::check_output(*path, arguments.has("force"));
}

void save_models(const Arguments& arguments, Input& input) {
    if (const auto path = arguments.text("save")) {
        save(*path, input.fitting(), input.models());
    }
}

std::string latex_of(const Model& model) {
    return report::latex_formula(model.formula, model.parameters);
}

void check_output(const std::string& path, bool force) {
    formats::check_output(path, force);
}

}  // namespace scalescout::api
