#include "cli/options/modeler_option.hpp"

#include <fmt/format.h>

#include "cli/options/fit_options.hpp"
#include "cli/options/prior_option.hpp"
#include "modeler/classic/classic.hpp"

namespace scalescout::cli {

std::vector<Option> with_modeler_options(std::vector<Option> options) {
    options.push_back(
        {"modeler", "NAME", "bayesian (default), or Extra-P's method: classic, classic-refining, classic-segmented"});
    options.push_back(prior_option());
    return with_fit_options(std::move(options));
}

Modeler read_modeler(const Arguments& arguments, const Measurements& measured, std::vector<std::string>& warnings) {
    const auto name = arguments.choice("modeler", {"bayesian", "classic", "classic-refining", "classic-segmented"});
    if (name == "bayesian") {
        auto options = read_fit_options(arguments, measured);
        auto priors = read_priors(arguments, measured, warnings);
        options.priors = std::move(priors.models);
        return {[options = std::move(options)](const Measurements& measurements) { return fit(measurements, options); },
                std::move(priors.fittings)};
    }
    for (const auto& option : with_fit_options({prior_option()})) {
        if (arguments.has(option.name)) {
            throw InputError(fmt::format("--modeler {} cannot use --{}. Drop one of them", name, option.name));
        }
    }
    classic::Options options;
    if (name == "classic-refining") {
        options.variant = classic::Variant::refining;
    } else if (name == "classic-segmented") {
        options.variant = classic::Variant::segmented;
        if (measured.parameters.size() > 1) {
            throw InputError(
                "--modeler classic-segmented takes one parameter. The default modeler finds changes in any");
        }
    }
    return {[options](const Measurements& measurements) { return classic::fit(measurements, options); }};
}

}  // namespace scalescout::cli
