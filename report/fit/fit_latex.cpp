#include <fmt/format.h>

#include <cctype>

#include "report/fit/fit_formats.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

std::string latex_number(double value) {
    auto text = rounded_text(value);
    const auto mark = text.find('e');
    return mark == std::string::npos
               ? text
               : fmt::format("{} \\cdot 10^{{{}}}", text.substr(0, mark), std::stoi(text.substr(mark + 1)));
}

std::string latex_exponent(double power) {
    const auto [numerator, denominator] = as_fraction(power);
    if (denominator > 1) {
        return fmt::format("^{{{}/{}}}", numerator, denominator);
    }
    return power == 1 ? "" : fmt::format("^{{{:.3g}}}", power);
}

std::string latex_name(const std::string& name) {
    const bool letter = name.size() == 1 && std::isalpha(static_cast<unsigned char>(name[0])) != 0;
    return letter ? name : "\\textit{" + latex_text(name) + "}";
}

}  // namespace

std::string latex_formula(const Formula& formula, const std::vector<std::string>& parameters) {
    std::string text;
    for (const auto& term : formula.terms) {
        text += term.coefficient < 0 ? (text.empty() ? "-" : " - ") : (text.empty() ? "" : " + ");
        text += latex_number(std::abs(term.coefficient));
        for (const auto& factor : term.factors) {
            const auto name = latex_name(parameters[factor.parameter]);
            text += factor.power == 0 ? "" : "\\," + name + latex_exponent(factor.power);
            text += factor.log_power == 0 ? "" : "\\,\\log_2" + latex_exponent(factor.log_power) + "(" + name + ")";
            text += factor.base == 1 ? "" : fmt::format(" \\cdot {:.3g}^{{{}}}", factor.base, name);
        }
        text += term.user_term ? " \\cdot (\\texttt{" + latex_text(term.user_term->text) + "})" : "";
    }
    return text.empty() ? "0" : text;
}

namespace {

std::string latex_row(const FitResult& result, const FittedRegion& region) {
    const auto& model = region.model;
    auto row = latex_text(model.region) + " & ";
    row += model.error.empty() ? "$" + latex_formula(model.formula, result.parameters) + "$" : "no model";
    if (!model.regimes.empty()) {
        const auto& last = model.regimes.back();
        row += fmt::format(" for ${} \\ge {}$", latex_name(result.parameters[last.parameter]), last.first);
    }
    for (const auto& prediction : has_target_columns(result) ? region.predictions : std::vector<Prediction>{}) {
        row += " & $" + latex_number(prediction.value) + "$";
        if (!std::isnan(prediction.low)) {
            row += fmt::format(" (${}$ to ${}$)", latex_number(prediction.low), latex_number(prediction.high));
        }
    }
    return row + " \\\\\n";
}

}  // namespace

std::string fit_latex(const FitResult& result) {
    const auto targets = has_target_columns(result) ? result.targets : std::vector<Point>{};
    std::string text;
    for (const auto& ranking : result.rankings) {
        if (ranking.empty()) {
            continue;
        }
        text += fmt::format("\\begin{{tabular}}{{ll{}}}\n\\hline\nRegion & {}", std::string(targets.size(), 'r'),
                            latex_text(ranking_title(result.regions[ranking[0]].model)));
        for (const auto& target : targets) {
            text += fmt::format(" & {} ({:g}\\% interval)", latex_text(point_text(result.parameters, target)),
                                100 * result.level);
        }
        text += " \\\\\n\\hline\n";
        for (const auto index : ranking) {
            text += latex_row(result, result.regions[index]);
        }
        text += "\\hline\n\\end{tabular}\n";
        text += has_target_columns(result) ? "" : "\n" + points_table(result, ranking).latex();
    }
    return text;
}

}  // namespace scalescout::report
