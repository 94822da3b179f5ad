#include "report/extrap/function.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/extrap/python_format.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

std::string extrap_exponent(double power, const std::vector<double>& decimals) {
    const auto [numerator, denominator] = as_fraction(power, 1000);
    if (denominator == 1) {
        return std::to_string(numerator);
    }
    const bool decimal = denominator == 0 || std::ranges::count(decimals, power) > 0;
    return decimal ? python_repr(power) : fmt::format("{}/{}", numerator, denominator);
}

std::string extrap_latex_number(double value) {
    const auto text = fmt::format("{:.3e}", value);
    const auto mark = text.find('e');
    const int exponent = mark == std::string::npos ? 0 : std::stoi(text.substr(mark + 1));
    return text.substr(0, mark) +
           (exponent == 0 ? "" : fmt::format("\\times10^{{{}{}}}", exponent < 0 ? "−" : "", std::abs(exponent)));
}

std::string extrap_product(const classic::Product& product, const ExtrapNotation& style, Notation notation) {
    const auto pick = [&](std::string_view plain, std::string_view python, std::string_view latex) {
        return notation == Notation::plain ? plain : (notation == Notation::python ? python : latex);
    };
    std::string text;
    if (product.coefficient != 1 || notation == Notation::latex) {
        text =
            notation == Notation::latex ? extrap_latex_number(product.coefficient) : python_repr(product.coefficient);
    }
    const auto multiply = [&](std::string_view pattern, const std::string& name, double power) {
        if (power != 0) {
            text += text.empty() ? "" : pick(" * ", "*", "\\cdot ");
            text +=
                fmt::format(fmt::runtime(pattern), printable(name), extrap_exponent(power, style.decimal_exponents));
        }
    };
    for (const auto& [parameter, exponents] : product.parts) {
        const auto& name = style.parameters[parameter];
        multiply(pick("{}^({})", "{}**({})", "{}^{{{}}}"), name, exponents.power);
        multiply(pick("log2({})^({})", "log2({})**({})", "\\log_2{{{}}}^{{{}}}"), name, exponents.log_power);
    }
    return text;
}

}  // namespace

std::string ExtrapNotation::operator()(const classic::Function& function, Notation notation) const {
    if (function.products.empty()) {
        return python_repr(function.constant);
    }
    std::string text;
    if (function.constant != 0) {
        text = notation == Notation::latex ? extrap_latex_number(function.constant) : python_repr(function.constant);
    }
    for (const auto& product : function.products) {
        if (!text.empty()) {
            text += notation == Notation::plain ? " + " : (product.coefficient < 0 ? "" : "+");
        }
        text += extrap_product(product, *this, notation);
    }
    return notation == Notation::latex ? '$' + text + '$' : text;
}

std::string ExtrapNotation::range_of(const classic::Result& result, std::size_t segment) const {
    return printable(parameters[0]) +
           (segment == 0 ? "<=" + python_repr(result.last_before) : ">=" + python_repr(result.first_after));
}

std::string ExtrapNotation::operator()(const classic::Result& result, Notation notation) const {
    if (result.segments.size() < 2) {
        return result.segments.empty() ? "None" : (*this)(result.segments[0], notation);
    }
    const auto before = (*this)(result.segments[0], notation);
    const auto after = (*this)(result.segments[1], notation);
    if (notation == Notation::python) {
        const bool gap = result.last_before < result.first_after;
        return fmt::format("{} if {} else {}{}", before, range_of(result, 0), after,
                           gap ? " if " + range_of(result, 1) + " else math.nan" : "");
    }
    return fmt::format("{1} for {0}{2}{0}\n{3} for {0}{4}{0}", notation == Notation::latex ? "$" : "", before,
                       range_of(result, 0), after, range_of(result, 1));
}

}  // namespace scalescout::report
