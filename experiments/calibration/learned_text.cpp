#include "experiments/calibration/learned_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <span>

namespace scalescout::calibration {
namespace {

std::string prior_text(const modeler::Prior& prior) {
    using namespace modeler;
    const auto numbers = std::bit_cast<PriorNumbers>(prior);
    std::span<const double> left = numbers;
    std::string text;
    const auto add = [&](std::size_t count, std::string_view what, const auto& names) {
        for (const std::string_view name : names) {
            text += fmt::format("{:.4g},  // {}{}\n", fmt::join(left.first(count), ", "), what, name);
            left = left.subspan(count);
        }
    };
    add(kind_count, "variance of ", kernel_names);
    add(kind_count, "variance of ",
        std::array{"a coefficient's logarithm", "a free number", "the overlap of terms", "a jump"});
    add(kind_count, "beyond the data, variance of ", spread_names);
    add(kind_count, "beyond the cores, variance of ", spread_names);
    add(kind_count, "", std::array{"degrees of freedom", "inflation", "skew"});
    add(kind_count, "drift ", drift_names);
    add(kind_count, "drift along cores ", drift_names);
    add(kind_count, "drift ", std::array{"after a step"});
    add(kind_count, "log odds of the kind, given ", kind_trait_names);
    std::array<std::string_view, common_factors.size()> factor_names;
    std::ranges::transform(common_factors, factor_names.begin(), &CommonFactor::name);
    for (const auto* what : {"log odds of ", "log odds, along cores, of "}) {
        add(1, what, factor_names);
        add(1, what, rare_factor_names);
    }
    add(1, "log odds of ", trait_names);
    add(1, "",
        std::array{"temperature", "temperature's power", "log temperature of a confirmed law", "siblings' log affinity",
                   "siblings' power for laws", "siblings' power for kinds", "widening"});
    return text;
}

}  // namespace

std::string learned_text(const modeler::Calibration& calibration, std::size_t sets, std::size_t sources) {
    auto text = fmt::format(
        "// Written by `scalescout calibrate`, from {} data sets of {} sources. docs/credits.md credits them.\n"
        "// A row of numbers has one for each kind of deviation.\n{{{{\n",
        sets, sources);
    for (std::size_t context = 0; context < calibration.priors.size(); ++context) {
        text += fmt::format("// The prior for {}.\n{{\n{}}},\n", modeler::context_names[context],
                            prior_text(calibration.priors[context]));
    }
    return text + fmt::format("}}}},\n{{{:.3f}}},  // the odds of each likeness of two machines\n",
                              fmt::join(calibration.likeness, ", "));
}

}  // namespace scalescout::calibration
