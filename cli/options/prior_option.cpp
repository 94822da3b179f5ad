#include "cli/options/prior_option.hpp"

#include <algorithm>

#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"

namespace scalescout::cli {

Option prior_option() {
    return {"prior", "FILE", "Measurements of the same code on another machine, as a head start"};
}

Priors read_priors(const Arguments& arguments, const Measurements& measured, std::vector<std::string>& warnings) {
    const auto path = arguments.text("prior");
    if (!path) {
        return {};
    }
    auto reading = read_options(arguments);
    reading.where.clear();  // It picks among the new machine's rows.
    reading.known_parameters = measured.parameters;
    auto input = read(*path, reading);
    warnings.insert(warnings.end(), input.warnings.begin(), input.warnings.end());
    auto options = read_fit_options(arguments, measured);
    options.changes.clear();  // They are the new machine's, such as the size of its nodes.
    Priors priors;
    priors.fittings.push_back({matched_prior(std::move(input.measurements), *path, measured, warnings),
                               arguments.texts("term"),
                               {},
                               {},
                               {},
                               options.assumptions});
    priors.models = fit_priors(priors.fittings[0].measurements, *path, options, warnings);
    return priors;
}

FitOptions study_fit_options(const Arguments& arguments, const Study& study) {
    std::vector<std::string> warnings;
    FitOptions options{.priors = read_priors(arguments, {.parameters = study.parameters}, warnings).models,
                       .assumptions = study.assumptions};
    std::ranges::for_each(warnings, warn);
    return options;
}

}  // namespace scalescout::cli
