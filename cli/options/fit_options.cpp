#include "cli/options/fit_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/expression.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/assumptions.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::cli {
namespace {

constexpr double most_target_points = 10'000;

[[noreturn]] void refuse_unnamed(std::string_view option, std::string_view text,
                                 const std::vector<std::string>& names) {
    throw InputError(fmt::format("--{}: \"{}\" is not NAME=VALUE. Write it as in {}=1024, without thousands separators",
                                 option, text, names.empty() ? "p" : names[0]));
}

struct ParameterValue {
    std::size_t parameter = 0;
    double value = 0;
};

ParameterValue parse_parameter_value(std::string_view option, std::string_view text, const Measurements& measured) {
    const auto& parameters = measured.parameters;
    const auto sign = text.rfind('=');
    if (sign == std::string_view::npos) {
        refuse_unnamed(option, text, parameters);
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

void check_point_count(double count) {
    if (count > most_target_points) {
        throw InputError(fmt::format("--at gives more than {} points. Take larger steps", most_target_points));
    }
}

/// One value, or "A..B" in doublings, "A..B:xF" in steps of the factor F, or "A..B:S" in steps of S. B is among them.
std::vector<double> parse_values(const std::string& name, std::string_view text, const Measurements& measured) {
    const auto value_of = [&](std::string_view number) {
        return parse_parameter_value("at", fmt::format("{}={}", name, number), measured).value;
    };
    const auto dots = text.find("..");
    if (dots == std::string_view::npos) {
        return {value_of(text)};
    }
    const auto colon = std::min(text.find(':', dots), text.size());
    const auto step = colon < text.size() ? trim(text.substr(colon + 1)) : "x2";
    const double first = value_of(text.substr(0, dots));
    const double last = value_of(text.substr(dots + 2, colon - dots - 2));
    const double factor = step.starts_with('x') ? value_of(step.substr(1)) : 1;
    const double gap = step.starts_with('x') ? 0 : value_of(step);
    if (last < first || !((first * factor) + gap > first)) {
        throw InputError(
            fmt::format("--at: the range {0}={1} does not rise. Write it as in {0}=64..4096, {0}=10..1000:x10 "
                        "or {0}=0..50:10",
                        name, text));
    }
    std::vector values{first};
    while (values.back() < last * (1 - 1e-9)) {
        values.push_back(whole_if_near((values.back() * factor) + gap));
        check_point_count(static_cast<double>(values.size()));
    }
    values.back() = last;
    return values;
}

/// Every combination of the values in one `--at`. An item without a name is another value of the name before it.
std::vector<Point> parse_points(std::string_view text, const Measurements& measured) {
    std::vector<std::pair<std::size_t, std::vector<double>>> lists;
    for (auto item : split(text, ",")) {
        if (const auto sign = item.rfind('='); sign != std::string_view::npos) {
            const auto parameter = parameter_index("at", trim(item.substr(0, sign)), measured.parameters);
            if (std::ranges::count(lists, parameter, [](const auto& list) { return list.first; }) > 0) {
                throw InputError(fmt::format("--at {0} gives {1} twice. List its values, as in {1}=4,8", text,
                                             measured.parameters[parameter]));
            }
            lists.push_back({parameter, {}});
            item.remove_prefix(sign + 1);
        } else if (const bool is_digit_group = item.size() == 3 && item[0] == '0' && item[1] != '.';
                   lists.empty() || is_digit_group) {
            refuse_unnamed("at", item, measured.parameters);
        }
        auto& [parameter, values] = lists.back();
        std::ranges::copy(parse_values(measured.parameters[parameter], item, measured), std::back_inserter(values));
    }
    std::vector<Point> points{Point(measured.parameters.size(), NAN)};
    for (const auto& [parameter, values] : lists) {
        check_point_count(static_cast<double>(points.size() * values.size()));
        for (const auto& point : std::exchange(points, {})) {
            for (const double value : values) {
                points.push_back(with_value(point, parameter, value));
            }
        }
    }
    return points;
}

}  // namespace

std::vector<Point> read_partial_points(const Arguments& arguments, const Measurements& measurements) {
    std::vector<Point> points;
    for (const auto& text : arguments.texts("at")) {
        std::ranges::move(parse_points(text, measurements), std::back_inserter(points));
    }
    return points;
}

std::vector<Point> read_targets(const Arguments& arguments, const Measurements& measurements) {
    const auto constants = constant_values(measurements);
    std::vector<Point> targets;
    for (const auto& text : arguments.texts("at")) {
        for (auto& point : parse_points(text, measurements)) {
            for (std::size_t i = 0; i < point.size(); ++i) {
                point[i] = std::isnan(point[i]) ? constants[i] : point[i];
                if (std::isnan(point[i])) {
                    throw InputError(fmt::format("--at needs a value for {0}. Write --at {1}{2}{0}=VALUE",
                                                 measurements.parameters[i], text, text.empty() ? "" : ","));
                }
            }
            targets.push_back(std::move(point));
        }
    }
    return targets;
}

std::vector<Option> with_fit_options(std::vector<Option> options) {
    options.push_back({"term", "EXPR", "A term of your own to try, as in 'n^2/sqrt(p)'", true});
    options.push_back(
        {"assume", "[METRIC:]NAME=HOW", "How a parameter is known to act: none, linear or a power", true});
    options.push_back({"change-after", "NAME=VALUE", "A known change of regime, as in p=128 for a full node", true});
    return options;
}

FitOptions read_fit_options(const Arguments& arguments, const Measurements& measured) {
    const auto& parameters = measured.parameters;
    FitOptions options;
    for (const auto& text : arguments.texts("assume")) {
        options.assumptions.push_back(parse_assumption(text, parameters));
    }
    check_assumed_metrics(options.assumptions, measured);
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
