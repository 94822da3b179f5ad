#include <fmt/format.h>

#include <algorithm>

#include "modeler/data/call_tree.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

/// Deeper calls give their depth as a number, so that a table grows only with its rows.
constexpr std::size_t deepest_indentation = 40;

std::string indented(std::string_view name, std::size_t depth) {
    const std::string margin(2 * std::min(depth, deepest_indentation), ' ');
    return depth > deepest_indentation ? fmt::format("{}[{}] {}", margin, depth, name) : margin + std::string(name);
}

void add_model_cells(std::vector<std::string>& row, const FitResult& result, const FittedRegion& region) {
    const auto& model = region.model;
    if (!result.targets.empty()) {
        const auto& predictions = region.predictions;
        row.push_back(predictions.empty() ? "-" : interval_text(predictions[0].low, predictions[0].high));
    }
    row.push_back(model.error.empty() ? to_string(model.formula, result.parameters) : "no model: " + model.error);
}

Table tree_table(const FitResult& result, const CallTree& tree, double least_share) {
    const auto& nodes = tree.nodes();
    const auto totals = tree.add_up([&](std::size_t series) { return result.regions[series].cost; }).totals;
    // Without totals, each row shows its region's value as it was measured.
    const bool adds = tree.is_additive() &&
                      std::ranges::any_of(nodes, [](const auto& node) { return node.series && !node.inclusive; });
    Table table{.columns = {{"region"}}};
    if (adds) {
        table.columns.insert(table.columns.end(),
                             {{"inclusive", Align::right}, {"share", Align::right}, {"own", Align::right}});
    } else {
        table.columns.insert(table.columns.end(),
                             {{tree.is_additive() ? "inclusive" : "value", Align::right}, {"share", Align::right}});
    }
    if (!result.targets.empty()) {
        table.columns.push_back({fmt::format("{:g}% interval", 100 * result.level), Align::right});
    }
    table.columns.push_back({"formula"});
    for (std::vector<std::pair<std::size_t, std::size_t>> waiting{{0, 0}}; !waiting.empty();) {
        const auto [index, depth] = waiting.back();
        waiting.pop_back();
        const auto& node = nodes[index];
        if (index > 0) {
            const auto* region = node.series ? &result.regions[*node.series] : nullptr;
            const double cost = region != nullptr ? region->cost : NAN;
            const bool is_sum = tree.is_additive() && !node.inclusive;
            auto& row = table.rows.emplace_back();
            row = {indented(node.name, depth - 1), rounded_text(is_sum ? totals[index] : cost),
                   percent_text(tree.is_additive() ? totals[index] / totals[0] : NAN)};
            if (region != nullptr) {
                row.resize(adds ? 4 : 3, rounded_text(is_sum ? cost : NAN));
                add_model_cells(row, result, *region);
            }
        }
        auto children = node.children;
        std::ranges::stable_sort(children, std::greater{}, [&](std::size_t child) { return totals[child]; });
        std::ranges::reverse(children);
        for (const auto child : children) {
            if (!tree.is_additive() || totals[child] >= least_share * totals[0]) {
                waiting.emplace_back(child, depth + 1);
            }
        }
    }
    return table;
}

}  // namespace

std::string fit_tree(const Measurements& measurements, const FitResult& result, double least_share) {
    const auto place =
        result.targets.empty() ? "the largest measured point" : point_text(result.parameters, result.targets[0]);
    std::string text;
    for (const auto& group : series_by_metric(measurements)) {
        const auto title = printable(ranking_title(result.regions[group[0]].model) + " at " + place);
        text += fmt::format("{}{}\n{}", text.empty() ? "" : "\n", title,
                            tree_table(result, CallTree(measurements, group), least_share).text());
    }
    return text;
}

}  // namespace scalescout::report
