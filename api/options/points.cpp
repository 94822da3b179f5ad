#include "api/options/points.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/expression.hpp"
#include "base/option_name.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::api {
namespace {

constexpr double most_target_points = 10'000;

[[noreturn]] void refuse_unnamed(std::string_view option, std::string_view text,
                                 const std::vector<std::string>& names) {
    throw InputError(fmt::format("{}: \"{}\" is not NAME=VALUE. Write it as in {}=1024, without thousands separators",
                                 option_name(option), text, names.empty() ? "p" : names[0]));
}

void check_point_count(double count) {
    if (count > most_target_points) {
        throw InputError(
            fmt::format("{} gives more than {} points. Take larger steps", option_name("at"), most_target_points));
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
        throw InputError(fmt::format(
            "{2}: the range {0}={1} does not rise. Write it as in {0}=64..4096, {0}=10..1000:x10 or {0}=0..50:10", name,
            text, option_name("at")));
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
                throw InputError(fmt::format("{2} {0} gives {1} twice. List its values, as in {1}=4,8", text,
                                             measured.parameters[parameter], option_name("at")));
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
        throw InputError(fmt::format("{}: {} needs a number{} that is not negative, not \"{}\"", option_name(option),
                                     parameters[result.parameter], unit.empty() ? "" : " in " + unit, number));
    }
    result.value = *value;
    return result;
}

std::vector<Point> read_partial_points(const Arguments& arguments, const Measurements& measurements) {
    std::vector<Point> points;
    for (const auto& text : arguments.texts("at")) {
        std::ranges::move(parse_points(text, measurements), std::back_inserter(points));
    }
    points.insert(points.end(), arguments.points.begin(), arguments.points.end());
    return points;
}

std::vector<Point> read_targets(const Arguments& arguments, const Measurements& measurements) {
    const auto constants = constant_values(measurements);
    auto targets = read_partial_points(arguments, measurements);
    for (auto& point : targets) {
        std::string given;
        for (std::size_t i = 0; i < point.size(); ++i) {
            given += std::isnan(point[i]) ? "" : fmt::format("{}={},", measurements.parameters[i], point[i]);
        }
        for (std::size_t i = 0; i < point.size(); ++i) {
            point[i] = std::isnan(point[i]) ? constants[i] : point[i];
            if (const auto& name = measurements.parameters[i]; std::isnan(point[i])) {
                throw InputError(fmt::format("{} needs a value for {}. Write {}", option_name("at"), name,
                                             option_name("at", given + name + "=VALUE")));
            }
        }
    }
    return targets;
}

}  // namespace scalescout::api
