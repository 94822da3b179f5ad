#include "modeler/laws/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <tuple>

namespace scalescout::modeler {
namespace {

/// Of the numbers inside an expression.
constexpr int expression_digits = 4;

/// As the expression grammar wants a name.
std::string quoted_name(const std::string& name) {
    const auto in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; };
    const bool plain = !name.empty() && std::ranges::all_of(name, in_name) && !(name[0] >= '0' && name[0] <= '9');
    return plain ? name : "`" + name + "`";
}

void multiply(Term& term, std::shared_ptr<const UserTerm> expression) {
    if (const auto first = term.user_term) {
        expression = std::make_shared<const UserTerm>(
            fmt::format("({}) * ({})", first->text, expression->text),
            [first, second = expression](auto point) { return first->function(point) * second->function(point); });
    }
    term.user_term = std::move(expression);
}

void multiply(Term& term, const Slot& slot, const std::string& name) {
    const auto described = families()[slot.family].describe(slot.shape(), quoted_name(name));
    if (const auto* factor = std::get_if<Factor>(&described)) {
        term.factors.emplace_back(*factor).parameter = slot.axis;
    } else {
        multiply(term, std::make_shared<const UserTerm>(std::get<std::string>(described), [slot](auto point) {
                     return slot.value(point[slot.axis], std::log(point[slot.axis]));
                 }));
    }
}

std::string knee_text(const Knee& knee, std::span<const std::string> parameters) {
    return fmt::format("1 {} {:.3g} * ({} {} {} > {:.9g})", knee.factor > 1 ? '+' : '-', std::abs(knee.factor - 1),
                       quoted_name(parameters[knee.first]), knee.ratio ? '/' : '*',
                       quoted_name(parameters[knee.second]), knee.threshold);
}

}  // namespace

Formula formula_of(const Law& law, std::uint32_t regime, const Laws& laws, std::span<const std::string> parameters,
                   const UserTerms& user_terms) {
    Formula formula;
    for (const auto& summand : law.summands) {
        if (summand.regime != regime) {
            continue;
        }
        auto& term = formula.terms.emplace_back(Term{.coefficient = summand.coefficient});
        for (const auto& factor : laws.terms[summand.term].factors()) {
            if (factor.role == Role::user) {
                multiply(term, user_terms[factor.axis - parameters.size()]);
            } else {
                multiply(term, factor, parameters[factor.axis]);
            }
        }
        std::ranges::sort(term.factors, {}, &Factor::parameter);
    }
    std::ranges::stable_sort(formula.terms, {}, [](const Term& term) {
        const auto first = term.factors.empty() ? Factor{} : term.factors.front();
        return std::tuple(term.user_term != nullptr, term.factors.size(), first.parameter, first.base, first.power,
                          first.log_power);
    });
    for (std::size_t index = 0; law.event == Event::knee && index < formula.terms.size(); ++index) {
        multiply(formula.terms[index], std::make_shared<const UserTerm>(knee_text(laws.knee, parameters), laws.knee));
    }
    return formula;
}

Formula reciprocal_of(const Formula& formula, std::span<const std::string> parameters) {
    const auto is_power = [](const Factor& factor) { return factor.log_power == 0 && factor.base == 1; };
    if (auto term = formula.terms.front();
        formula.terms.size() == 1 && !term.user_term && std::ranges::all_of(term.factors, is_power)) {
        term.coefficient = 1 / term.coefficient;
        for (auto& factor : term.factors) {
            factor.power = -factor.power;
        }
        return {{term}};
    }
    // The first term's coefficient stands in front, so that the expression does not depend on the unit.
    const double size = std::abs(formula.terms.front().coefficient);
    auto below = formula;
    for (auto& term : below.terms) {
        term.coefficient /= size;
    }
    std::vector<std::string> names(parameters.size());
    std::ranges::transform(parameters, names.begin(), quoted_name);
    auto text = fmt::format("1 / ({})", to_string(below, names, expression_digits));
    return {
        {{.coefficient = 1 / size, .user_term = std::make_shared<const UserTerm>(std::move(text), [below](auto point) {
                                       return 1 / below(point);
                                   })}}};
}

}  // namespace scalescout::modeler
