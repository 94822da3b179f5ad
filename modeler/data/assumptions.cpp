#include "modeler/data/assumptions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/expression.hpp"
#include "base/text.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout {

Assumption parse_assumption(std::string_view text, const std::vector<std::string>& parameters) {
    const auto refuse = [&] {
        return InputError(
            fmt::format("cannot assume {0}. Write {1}=none, {1}=linear or a power such as {1}=2, and METRIC: in "
                        "front for one metric",
                        in_quotes(text), parameters.empty() ? "n" : parameters.back()));
    };
    const auto sign = text.rfind('=');
    if (sign == std::string_view::npos) {
        throw refuse();
    }
    const auto name = trim(text.substr(0, sign));
    const auto colon = find_name(parameters, name) == std::string::npos ? name.rfind(':') : std::string_view::npos;
    const bool has_metric = colon != std::string_view::npos;
    Assumption assumption{
        .parameter = parameter_index("assume", trim(name.substr(has_metric ? colon + 1 : 0)), parameters),
        .metric = std::string(trim(name.substr(0, has_metric ? colon : 0)))};
    const auto how = lowercase(trim(text.substr(sign + 1)));
    try {
        assumption.power = how == "none" ? 0 : (how == "linear" ? 1 : Expression::parse(how, {})({}));
    } catch (const InputError&) {
        throw refuse();
    }
    constexpr double greatest_power = 12;
    if (!(std::abs(assumption.power) <= greatest_power)) {
        throw refuse();
    }
    return assumption;
}

void check_assumed_metrics(const std::vector<Assumption>& assumptions, const Measurements& measured) {
    std::vector<std::string> metrics;
    for (const auto& series : measured.series) {
        if (std::ranges::count(metrics, series.metric) == 0) {
            metrics.push_back(series.metric);
        }
    }
    for (const auto& assumption : assumptions) {
        if (!assumption.metric.empty() && !metrics.empty() && std::ranges::count(metrics, assumption.metric) == 0) {
            throw InputError(fmt::format("there is no metric {} to assume anything of. Name one of {}",
                                         in_quotes(assumption.metric), name_list(metrics)));
        }
    }
}

std::optional<double> assumed_power(const FitOptions& options, const Series& series, std::size_t parameter) {
    std::optional<double> power;
    for (const auto& assumption : options.assumptions) {
        if (assumption.parameter == parameter && (assumption.metric.empty() || assumption.metric == series.metric)) {
            power = assumption.power;
        }
    }
    return power;
}

}  // namespace scalescout
