#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "report/fit/fit_formats.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

struct CallNode {
    std::string_view name;
    std::size_t depth = 0;
    /// Null for a caller that was not measured itself.
    const FittedRegion* region = nullptr;
    double total = 0;
    std::map<std::string_view, std::size_t> children;
};

/// Node 0 stands above the outermost calls.
std::vector<CallNode> call_tree(const FitResult& result, const std::vector<std::size_t>& ranking) {
    std::vector<CallNode> nodes(1);
    for (const auto index : ranking) {
        const auto& region = result.regions[index];
        const double cost = std::isfinite(region.cost) ? region.cost : 0;
        const std::string_view path = region.model.region;
        std::size_t node = 0;
        nodes[0].total += cost;
        for (std::size_t start = 0; start <= path.size();) {
            const auto end = std::min(path.find("->", start), path.size());
            const auto name = path.substr(start, end - start);
            const auto child = nodes[node].children.try_emplace(name, nodes.size()).first->second;
            if (child == nodes.size()) {
                nodes.push_back({.name = name, .depth = nodes[node].depth + 1});
            }
            node = child;
            nodes[node].total += cost;
            start = end + 2;
        }
        nodes[node].region = &region;
    }
    return nodes;
}

std::vector<std::string> tree_row(const FitResult& result, const CallNode& node, double grand_total) {
    std::vector<std::string> row{std::string(2 * (node.depth - 1), ' ').append(node.name), rounded_text(node.total),
                                 percent_text(node.total / grand_total)};
    if (node.region != nullptr) {
        const auto& model = node.region->model;
        const auto& predictions = node.region->predictions;
        row.push_back(rounded_text(node.region->cost));
        if (!result.targets.empty()) {
            row.push_back(predictions.empty() ? "-" : interval_text(predictions[0].low, predictions[0].high));
        }
        row.push_back(model.error.empty() ? to_string(model.formula, result.parameters) : "no model: " + model.error);
    }
    return row;
}

Table tree_table(const FitResult& result, const std::vector<CallNode>& nodes, double least_share) {
    Table table{.columns = {{"region"}, {"inclusive", Align::right}, {"share", Align::right}, {"own", Align::right}}};
    if (!result.targets.empty()) {
        table.columns.push_back({fmt::format("{:g}% interval", 100 * result.level), Align::right});
    }
    table.columns.push_back({"formula"});
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const auto& node = nodes[waiting.back()];
        waiting.pop_back();
        if (node.depth > 0) {
            table.rows.push_back(tree_row(result, node, nodes[0].total));
        }
        const auto siblings = static_cast<std::ptrdiff_t>(waiting.size());
        for (const auto& [name, child] : node.children) {
            if (least_share <= 0 || nodes[child].total >= least_share * nodes[0].total) {
                waiting.push_back(child);
            }
        }
        std::sort(waiting.begin() + siblings, waiting.end(), [&](std::size_t left, std::size_t right) {
            return std::pair{nodes[left].total, right} < std::pair{nodes[right].total, left};
        });
    }
    return table;
}

}  // namespace

std::string fit_tree(const FitResult& result, double least_share) {
    const auto place =
        result.targets.empty() ? "the largest measured point" : point_text(result.parameters, result.targets[0]);
    std::string text;
    for (const auto& ranking : result.rankings) {
        const auto title = printable(ranking_title(result.regions[ranking[0]].model) + " at " + place);
        text += fmt::format("{}{}\n{}", text.empty() ? "" : "\n", title,
                            tree_table(result, call_tree(result, ranking), least_share).text());
    }
    return text;
}

}  // namespace scalescout::report
