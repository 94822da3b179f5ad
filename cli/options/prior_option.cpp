#include "cli/options/prior_option.hpp"

#include <algorithm>

#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"

namespace scalescout::cli {
namespace {

ReadResult read_other_machine(const std::string& path, const Measurements& measured, const Arguments& arguments) {
    auto options = read_options(arguments);
    options.where.clear();  // It picks among the new machine's rows.
    options.known_parameters = measured.parameters;
    return read(path, options);
}

}  // namespace

Option prior_option() {
    return {"prior", "FILE", "Measurements of the same code on another machine, as a head start"};
}

std::vector<Model> read_priors(const Arguments& arguments, const Measurements& measured,
                               std::vector<std::string>& warnings) {
    const auto path = arguments.text("prior");
    if (!path) {
        return {};
    }
    auto input = read_other_machine(*path, measured, arguments);
    warnings.insert(warnings.end(), input.warnings.begin(), input.warnings.end());
    auto options = read_fit_options(arguments, measured.parameters);
    options.changes.clear();  // They are the new machine's, such as the size of its nodes.
    return fit_priors(std::move(input.measurements), *path, measured, options, warnings);
}

Fitting read_fitting(const Arguments& arguments, const Measurements& measured) {
    Fitting fitting{measured, arguments.texts("term"), read_fit_options(arguments, measured.parameters).changes};
    if (const auto path = arguments.text("prior")) {
        std::vector<std::string> told_already;
        auto other = read_other_machine(*path, measured, arguments).measurements;
        fitting.priors.push_back({matched_prior(std::move(other), *path, measured, told_already), fitting.terms});
    }
    return fitting;
}

FitOptions study_fit_options(const Arguments& arguments, const Study& study) {
    std::vector<std::string> warnings;
    FitOptions options{.priors = read_priors(arguments, {.parameters = study.parameters}, warnings)};
    std::ranges::for_each(warnings, warn);
    return options;
}

}  // namespace scalescout::cli
