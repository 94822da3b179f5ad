#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "base/json_writer.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

constexpr std::string_view python_head =
    R"("""Scaling formulas from scalescout: MODELS[region, metric](parameter values)."""

import math
from math import ceil, exp, floor, log, log10, sqrt  # noqa: F401


def log2(x):
    return math.log2(x) if x else 0.0


def cbrt(x):
    root = math.copysign(abs(x) ** (1 / 3), x)
    return round(root) if round(root) ** 3 == x else root


def round(x):
    return math.copysign(floor(abs(x) + 0.5), x)


MODELS = {
)";

constexpr std::string_view python_reserved =
    " False None True and as assert async await break class continue def del elif else except finally for from global"
    " if import in is lambda nonlocal not or pass raise return try while with yield __debug__"
    " abs cbrt ceil exp floor log log10 log2 math max min round sqrt ";

bool in_python_name(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

bool in_any_name(char c) {
    return in_python_name(c) || static_cast<unsigned char>(c) >= 0x80;
}

std::vector<std::string> python_names(const std::vector<std::string>& parameters) {
    std::vector<std::string> names;
    for (auto name : parameters) {
        std::ranges::replace_if(name, [](char c) { return !in_python_name(c); }, '_');
        if (name.empty() || std::isdigit(static_cast<unsigned char>(name[0])) != 0) {
            name = "_" + name;
        }
        while (python_reserved.find(" " + name + " ") != std::string_view::npos ||
               std::ranges::count(names, name) > 0) {
            name += '_';
        }
        names.push_back(name);
    }
    return names;
}

/// A user's term differs from Python only in its names and in how it writes powers and logic.
std::string python_expression(std::string_view text, const std::vector<std::string>& parameters,
                              const std::vector<std::string>& names) {
    std::string code;
    while (!text.empty()) {
        const bool quoted = text.starts_with('`');
        const auto length = quoted ? text.find('`', 1) + 1 : std::ranges::find_if_not(text, in_any_name) - text.begin();
        const auto word =
            text.substr(0, std::max<std::size_t>(length, text.starts_with("&&") || text.starts_with("||") ? 2 : 1));
        const auto parameter = std::ranges::find(parameters, quoted ? word.substr(1, word.size() - 2) : word);
        text.remove_prefix(word.size());
        if (parameter != parameters.end() && !text.starts_with('(')) {
            code += names[parameter - parameters.begin()];
        } else {
            code += word == "^" ? "**" : (word == "&&" ? " and " : (word == "||" ? " or " : word));
        }
    }
    return code;
}

std::string python_formula(const Formula& formula, const std::vector<std::string>& parameters,
                           const std::vector<std::string>& names) {
    const auto raised = [](const std::string& base, double power) {
        return power == 0 ? "" : (power == 1 ? " * " + base : fmt::format(" * {} ** {}", base, power));
    };
    std::string code;
    for (const auto& term : formula.terms) {
        code += fmt::format("{}{}", code.empty() ? "" : " + ", term.coefficient);
        for (const auto& factor : term.factors) {
            const auto& name = names[factor.parameter];
            code += raised(name, factor.power) + raised("log2(" + name + ")", factor.log_power);
            code += factor.base == 1 ? "" : fmt::format(" * {} ** {}", factor.base, name);
        }
        code += term.user_term ? " * (" + python_expression(term.user_term->text, parameters, names) + ")" : "";
    }
    return code.empty() ? "0" : code;
}

std::string python_body(const FitResult& result, const FittedRegion& region, const std::vector<std::string>& names) {
    const auto& model = region.model;
    const auto text = [&](const Formula& formula) { return python_formula(formula, result.parameters, names); };
    std::string code;
    for (std::size_t i = 0; i + 1 < model.regimes.size(); ++i) {
        code += fmt::format("{} if {} <= {} else ", text(model.regimes[i].formula), names[model.regimes[i].parameter],
                            model.regimes[i].last);
    }
    return code + text(model.formula) + ",\n";
}

}  // namespace

std::string fit_python(const FitResult& result) {
    const auto names = python_names(result.parameters);
    std::string code(python_head);
    for (const auto index : result.ranked_in_input_order()) {
        const auto& model = result.regions[index].model;
        // JSON's string escapes are Python's too.
        code += fmt::format("    ({}, {}", json_string(model.region), json_string(model.metric));
        for (const auto& category : model.categories) {
            code += ", " + json_string(category.second);
        }
        if (!model.error.empty()) {
            code += "): None,\n";
            continue;
        }
        code +=
            fmt::format("): lambda {}: {}", fmt::join(names, ", "), python_body(result, result.regions[index], names));
    }
    return code + "}\n";
}

}  // namespace scalescout::report
