#include <fmt/format.h>

#include <algorithm>

#include "report/fit/fit_formats.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

std::string formula_cell(const Model& model) {
    auto formula = to_string(model.formula, model.parameters, 9);
    // With regimes, the cell is still one expression, and holds at every point.
    for (std::size_t index = 0; index < model.regimes.size(); ++index) {
        const auto& [parameter, first, last, own] = model.regimes[index];
        const auto& name = model.parameters[parameter];
        formula = fmt::format("{}({})", index > 0 ? formula + " + " : "", to_string(own, model.parameters, 9));
        formula += index > 0 ? fmt::format(" * ({} > {})", name, model.regimes[index - 1].last) : "";
        formula += index + 1 < model.regimes.size() ? fmt::format(" * ({} <= {})", name, last) : "";
    }
    // Spreadsheets would run a formula that starts with a minus sign.
    return formula.starts_with('-') ? "(" + formula + ")" : formula;
}

}  // namespace

std::string fit_csv(const FitResult& result) {
    Table table{
        .columns = {{"region"}, {"metric"}, {"unit"}, {"categories"}, {"formula"}, {"misfit"}, {"noise"}, {"error"}}};
    if (!result.targets.empty()) {
        for (const auto& parameter : result.parameters) {
            table.columns.push_back({parameter});
        }
        table.columns.insert(table.columns.end(), {{"value"}, {"low"}, {"high"}, {"run_high"}});
    }
    for (const auto index : result.ranked_in_input_order()) {
        const auto& region = result.regions[index];
        const auto& model = region.model;
        std::vector<std::string> head{model.region, model.metric, model.unit, labels_text(model.categories)};
        if (model.error.empty()) {
            head.insert(head.end(), {formula_cell(model), exact_text(model.fit_error), exact_text(model.noise), ""});
        } else {
            head.insert(head.end(), {"", "", "", model.error});
        }
        if (region.predictions.empty()) {
            table.rows.push_back(head);
        }
        for (std::size_t target = 0; target < region.predictions.size(); ++target) {
            auto& row = table.rows.emplace_back(head);
            std::ranges::transform(result.targets[target], std::back_inserter(row), exact_text);
            const auto& [value, low, high, run_high] = region.predictions[target];
            row.insert(row.end(), {exact_text(value), exact_text(low), exact_text(high), exact_text(run_high)});
        }
    }
    return table.csv();
}

}  // namespace scalescout::report
