#include "cli/options/fit_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "study/expression.hpp"
#include "study/text.hpp"
#include "study/units.hpp"

namespace scalescout::cli {
namespace {

struct ParameterValue {
    std::size_t parameter = 0;
    double value = 0;
};

ParameterValue parse_parameter_value(std::string_view option, std::string_view text, const Measurements& measured) {
    const auto& parameters = measured.parameters;
    const auto sign = text.rfind('=');
    if (sign == std::string_view::npos) {
        throw InputError(
            fmt::format("--{}: \"{}\" is not NAME=VALUE. Write it as in {}=1024, without thousands separators", option,
                        text, parameters.empty() ? "p" : parameters[0]));
    }
    ParameterValue result{parameter_index(option, trim(text.substr(0, sign)), parameters)};
    const auto number = trim(text.substr(sign + 1));
    const auto unit = parameter_unit(measured, result.parameter);
    const auto value = parse_in(number, unit);
    if (!value) {
        throw InputError(fmt::format("--{}: {} needs a number{} that is not negative, not \"{}\"", option,
                                     parameters[result.parameter], unit.empty() ? "" : " in " + unit, number));
    }
    result.value = *value;
    return result;
}

}  // namespace

std::size_t parameter_index(std::string_view option, std::string_view name,
                            const std::vector<std::string>& parameters) {
    const auto found = std::ranges::find(parameters, name);
    if (found == parameters.end()) {
        throw InputError(fmt::format("--{}: there is no parameter \"{}\". Choose from: {}", option, name,
                                     fmt::join(parameters, ", ")));
    }
    return static_cast<std::size_t>(found - parameters.begin());
}

Point parse_point(std::string_view text, const Measurements& measured, Point defaults) {
    const auto& parameters = measured.parameters;
    defaults.resize(parameters.size(), NAN);
    Point point(parameters.size(), NAN);
    for (std::size_t start = 0; start < text.size();) {
        const auto end = std::min(text.find(',', start), text.size());
        const auto [parameter, value] = parse_parameter_value("at", text.substr(start, end - start), measured);
        if (!std::isnan(point[parameter])) {
            throw InputError(
                fmt::format("--at {} gives {} twice. Use one --at per point", text, parameters[parameter]));
        }
        point[parameter] = value;
        start = end + 1;
    }
    for (std::size_t i = 0; i < point.size(); ++i) {
        point[i] = std::isnan(point[i]) ? defaults[i] : point[i];
        if (std::isnan(point[i])) {
            throw InputError(fmt::format("--at needs a value for {0}. Write --at {1}{2}{0}=VALUE", parameters[i], text,
                                         text.empty() ? "" : ","));
        }
    }
    return point;
}

Point constant_values(const Measurements& measurements) {
    Point values = measurements.points.empty() ? Point(measurements.parameters.size(), NAN) : measurements.points[0];
    for (const auto& point : measurements.points) {
        std::ranges::transform(values, point, values.begin(), [](double a, double b) { return a == b ? a : NAN; });
    }
    return values;
}

std::vector<Point> read_targets(const Arguments& arguments, const Measurements& measurements) {
    const auto defaults = constant_values(measurements);
    std::vector<Point> targets;
    for (const auto& text : arguments.texts("at")) {
        targets.push_back(parse_point(text, measurements, defaults));
    }
    return targets;
}

std::vector<Option> with_fit_options(std::vector<Option> options) {
    options.push_back({"term", "EXPR", "A term of your own to try, as in 'n^2/sqrt(p)'", true});
    options.push_back({"change-after", "NAME=VALUE", "A known change of regime, as in p=128 for a full node", true});
    return options;
}

FitOptions read_fit_options(const Arguments& arguments, const std::vector<std::string>& parameters) {
    FitOptions options;
    for (const auto& text : arguments.texts("term")) {
        try {
            options.terms.push_back({text, Expression::parse(text, parameters)});
        } catch (const InputError& error) {
            throw InputError(fmt::format("--term: {}", error.what()));
        }
    }
    for (const auto& text : arguments.texts("change-after")) {
        const auto [parameter, last] = parse_parameter_value("change-after", text, {.parameters = parameters});
        if (!options.changes.empty() && options.changes[0].parameter != parameter) {
            throw InputError(fmt::format("--change-after names both {} and {}. Keep the changes of one parameter",
                                         parameters[options.changes[0].parameter], parameters[parameter]));
        }
        options.changes.push_back({parameter, last});
    }
    std::ranges::sort(options.changes, {}, &KnownChange::last);
    return options;
}

void warn_of_unseen_changes(const Arguments& arguments, const Measurements& measurements,
                            std::vector<std::string>& warnings) {
    for (const auto& text : arguments.texts("change-after")) {
        const auto change = parse_parameter_value("change-after", text, {.parameters = measurements.parameters});
        const auto after = std::ranges::count_if(
            measurements.points, [&](const Point& point) { return point[change.parameter] > change.value; });
        if (after == 0 || after == std::ssize(measurements.points)) {
            warnings.push_back(
                fmt::format("nothing was measured {} the change after {}, so the models know nothing of that side",
                            after == 0 ? "beyond" : "before", text));
        }
    }
}

}  // namespace scalescout::cli
