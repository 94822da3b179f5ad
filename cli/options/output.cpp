#include "cli/options/output.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/text/number.hpp"
#include "report/plots/figure.hpp"

namespace scalescout::cli {

Option force_option() {
    return {"force", "", "Replace a file that scalescout did not write"};
}

std::vector<Option> with_figure_options(std::vector<Option> options) {
    options.push_back({"figure", "FILE", "Also draw a figure for a paper: FILE.svg, or FILE.tex for pgfplots"});
    options.push_back({"axes", "KIND", "Of that figure: auto (default), log, linear, log-x or log-y"});
    options.push_back(force_option());
    return options;
}

void check_figure(const Arguments& arguments) {
    if (const auto path = arguments.text("figure")) {
        report::check_figure(*path, arguments.text("axes").value_or("auto"));
        formats::check_output(*path, arguments.has("force"));
    } else if (arguments.has("axes")) {
        throw InputError("--axes is for a figure. Add --figure FILE.svg");
    }
}

void write_figure(const Arguments& arguments, const std::vector<report::LineChart>& charts) {
    if (const auto path = arguments.text("figure")) {
        formats::write_file(*path, report::figure_text(charts, *path, arguments.text("axes").value_or("auto")));
    }
}

int present(const Arguments& arguments, const report::Document& document, std::string_view format) {
    std::ranges::for_each(document.warnings, warn);
    print(document.render(format));
    // A gate that fails with nothing to draw must still fail as a gate.
    if (document.passed || !document.charts.empty()) {
        write_figure(arguments, document.charts);
    }
    return document.passed ? 0 : 1;
}

std::optional<double> read_allowance(const Arguments& arguments, std::string_view name) {
    const auto given = arguments.text(name);
    if (!given) {
        return std::nullopt;
    }
    const bool percent = given->ends_with('%');
    const double value = formats::parse_plain(trim(given->substr(0, given->size() - (percent ? 1 : 0)))).value_or(NAN);
    // A bare 10 would more likely mean 10% than 1000%.
    if (!(value >= 0) || std::isinf(value) || (!percent && value >= 1)) {
        throw InputError(fmt::format("--{} needs a percentage such as 10% or 150%, not \"{}\"", name, *given));
    }
    return percent ? value / 100 : value;
}

}  // namespace scalescout::cli
