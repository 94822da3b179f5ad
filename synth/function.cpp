#include "synth/function.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

namespace scalescout::synth {
namespace {

double effect_value(const Effect& effect, double x) {
    const double ratio = x / effect.at;
    switch (effect.kind) {
        case Effect::Kind::step:
            return x > effect.at ? 1 + effect.size : 1;
        case Effect::Kind::ramp:
            return 1 + (effect.size / (1 + std::pow(ratio, -3)));
        case Effect::Kind::bend:
            return std::pow(std::max(1.0, ratio), effect.size);
        case Effect::Kind::imbalance:
            return std::ceil(effect.at / x) * ratio;
        case Effect::Kind::drift:
            return std::pow(ratio, effect.size * std::log2(ratio));
    }
    return 1;
}

std::string effect_text(const Effect& effect, const std::string& x) {
    switch (effect.kind) {
        case Effect::Kind::step:
            return fmt::format("(1 + {} * ({} > {}))", effect.size, x, effect.at);
        case Effect::Kind::ramp:
            return fmt::format("(1 + {} / (1 + ({} / {})^3))", effect.size, effect.at, x);
        case Effect::Kind::bend:
            return fmt::format("max(1, {} / {})^({})", x, effect.at, effect.size);
        case Effect::Kind::imbalance:
            return fmt::format("ceil({0} / {1}) * {1} / {0}", effect.at, x);
        case Effect::Kind::drift:
            return fmt::format("({0} / {1})^({2} * log2({0} / {1}))", x, effect.at, effect.size);
    }
    return "1";
}

std::string exact_text(const Term& term, std::span<const std::string> parameters) {
    std::string text = fmt::format("{}", term.coefficient);
    for (const auto& factor : term.factors) {
        const auto& x = parameters[factor.parameter];
        if (factor.power != 0) {
            text += factor.power == 1 ? " * " + x : fmt::format(" * {}^({})", x, factor.power);
        }
        if (factor.log_power != 0) {
            text += fmt::format(" * log2({}){}", x, factor.log_power == 1 ? "" : fmt::format("^{}", factor.log_power));
        }
        if (factor.base != 1) {
            text += fmt::format(" * {}^{}", factor.base, x);
        }
    }
    if (term.user_term) {
        return text == "1" ? term.user_term->text : fmt::format("{} * ({})", text, term.user_term->text);
    }
    return text;
}

}  // namespace

double TrueFunction::operator()(std::span<const double> point) const {
    double rest = 0;
    for (const auto& term : std::span(formula.terms).subspan(1)) {
        rest = overlapped ? std::max(rest, term(point)) : rest + term(point);
    }
    double value = formula.terms.front()(point) + rest;
    for (const auto& effect : effects) {
        value *= effect_value(effect, point[effect.parameter]);
    }
    return value;
}

std::string TrueFunction::text(std::span<const std::string> parameters) const {
    std::string rest;
    for (const auto& term : std::span(formula.terms).subspan(1)) {
        const auto next = exact_text(term, parameters);
        if (rest.empty()) {
            rest = next;
        } else {
            rest = overlapped ? fmt::format("max({}, {})", rest, next) : fmt::format("{} + {}", rest, next);
        }
    }
    const double constant = formula.terms.front().coefficient;
    const auto plain = constant == 0 ? rest : fmt::format("{} + {}", constant, rest);
    auto whole = effects.empty() ? plain : "(" + plain + ")";
    for (const auto& effect : effects) {
        whole += " * " + effect_text(effect, parameters[effect.parameter]);
    }
    return whole;
}

Factor leading_factor(const Formula& formula, std::size_t parameter) {
    const auto growth = [](const Factor& factor) { return std::tie(factor.base, factor.power, factor.log_power); };
    std::optional<Factor> leading;
    for (const auto& term : formula.terms) {
        for (const auto& factor : term.factors) {
            if (factor.parameter == parameter && (!leading || growth(factor) > growth(*leading))) {
                leading = factor;
            }
        }
    }
    return leading.value_or(Factor{.parameter = parameter});
}

}  // namespace scalescout::synth
