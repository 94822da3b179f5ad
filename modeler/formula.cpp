#include <fmt/format.h>
#include <scalescout/formula.hpp>

#include <cmath>

namespace scalescout {
namespace {

/// "^2", "^(3/2)" or "^1.37"; nothing for 1.
std::string exponent_text(double power) {
    for (const int denominator : {1, 2, 3, 4, 5}) {
        const double numerator = std::round(power * denominator);
        if (std::abs((power * denominator) - numerator) < 1e-9) {
            if (denominator > 1) {
                return fmt::format("^({}/{})", numerator, denominator);
            }
            return numerator == 1 ? "" : fmt::format("^{}", numerator);
        }
    }
    return fmt::format("^{:.4g}", power);
}

/// The factors as they follow a coefficient, as in " * n / p".
std::string factors_text(const Term& term, std::span<const std::string> parameters) {
    std::string above;
    std::string below;
    for (const auto& factor : term.factors) {
        const auto& name = parameters[factor.parameter];
        if (factor.power > 0) {
            above += " * " + name + exponent_text(factor.power);
        } else if (factor.power < 0) {
            below += " / " + name + exponent_text(-factor.power);
        }
        if (factor.log_power != 0) {
            above += " * log2(" + name + ")" + exponent_text(factor.log_power);
        }
        if (factor.base != 1) {
            above += fmt::format(" * {:.5g}^{}", factor.base, name);
        }
    }
    return above + below + (term.user_term ? fmt::format(" * ({})", term.user_term->text) : "");
}

/// Everyday sizes stay out of exponent notation: 1250, not 1.25e+03.
std::string coefficient_text(double value, int digits) {
    auto text = fmt::format("{:.{}g}", value, digits);
    if (std::abs(value) < 1e6 && text.find("e+") != std::string::npos) {
        const double step = std::pow(10, std::floor(std::log10(std::abs(value))) + 1 - digits);
        return fmt::format("{:.0f}", std::round(value / step) * step);
    }
    return text;
}

}  // namespace

double Factor::operator()(double x) const {
    double value = power == 0 ? 1 : std::pow(x, power);
    if (log_power != 0) {
        const double logarithm = x > 0 ? std::log2(x) : 0;
        for (int i = 0; i < std::abs(log_power); ++i) {
            value = log_power > 0 ? value * logarithm : value / logarithm;
        }
    }
    return base == 1 ? value : value * std::pow(base, x);
}

double Term::operator()(std::span<const double> point) const {
    double value = user_term ? coefficient * user_term->function(point) : coefficient;
    for (const auto& factor : factors) {
        value *= factor(point[factor.parameter]);
    }
    return value;
}

double Formula::operator()(std::span<const double> point) const {
    double sum = 0;
    for (const auto& term : terms) {
        sum += term(point);
    }
    return sum;
}

std::string to_string(const Formula& formula, std::span<const std::string> parameters, int digits) {
    std::string text;
    for (const auto& term : formula.terms) {
        const bool negative = term.coefficient < 0;
        if (!text.empty()) {
            text += negative ? " - " : " + ";
        } else if (negative) {
            text += '-';
        }
        text += coefficient_text(std::abs(term.coefficient), digits) + factors_text(term, parameters);
    }
    return text.empty() ? "0" : text;
}

std::string shape_of(const Term& term, std::span<const std::string> parameters) {
    if (term.user_term && term.factors.empty()) {
        return term.user_term->text;
    }
    const auto text = factors_text(term, parameters);
    return text.starts_with(" * ") ? text.substr(3) : "1" + text;
}

}  // namespace scalescout
