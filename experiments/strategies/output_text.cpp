#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "experiments/strategies/output.hpp"
#include "report/plots/line_chart.hpp"
#include "report/text/table.hpp"

namespace scalescout::experiments::strategies {
namespace {

std::string one_decimal(double value) {
    return std::isnan(value) ? "-" : fmt::format("{:.1f}", value);
}

std::string short_percent(double share) {
    return fmt::format("{:.3g}%", 100 * share);
}

/// The first `names` columns hold names and the rest figures.
report::Table figure_table(const std::vector<std::string>& titles, std::size_t names) {
    report::Table table;
    for (const auto& title : titles) {
        table.columns.push_back({title, table.columns.size() < names ? report::Align::left : report::Align::right});
    }
    return table;
}

report::Table group_table(const GroupSummary& group, const std::string& rival) {
    const bool repeated = !std::isnan(group.cells.back().spread);
    auto table = figure_table({"strategy", "budget", "within 5%", "10%", "20%", "error", "exponents", "cost", "runs",
                               "rounds", "against " + rival, "spread"},
                              1);
    table.columns.resize(table.columns.size() - (repeated ? 0 : 1));
    for (const auto& cell : group.cells) {
        const Pair* pair = group.pair(cell, rival);
        table.rows.push_back({cell.strategy, short_percent(cell.budget), to_text(cell.within[0], 1, 100),
                              one_decimal(100 * cell.within[1].value), one_decimal(100 * cell.within[2].value),
                              one_decimal(100 * cell.median_error.value) + "%", one_decimal(100 * cell.exponents.value),
                              short_percent(cell.cost.value), one_decimal(cell.runs.value),
                              one_decimal(cell.rounds.value), pair != nullptr ? to_text(pair->hits, 1, 100) : "",
                              one_decimal(100 * cell.spread)});
        table.rows.back().resize(table.columns.size());
    }
    return table;
}

std::string group_title(const GroupSummary& group) {
    return fmt::format("{} ({} case{})", report::printable(group.name), group.cases, group.cases == 1 ? "" : "s");
}

constexpr const char* matching_title =
    "The smallest budget that gives 99% of the full grid's accuracy (the published saving is 93%)";

report::Table matching_table(const std::vector<GroupSummary>& groups) {
    auto table = figure_table({"cases", "strategy", "budget", "cost", "saving", "runs"}, 2);
    for (const auto& group : groups) {
        for (std::size_t index = 0; index + 1 < group.cells.size(); ++index) {
            const auto& strategy = group.cells[index].strategy;
            if (strategy == group.cells[index + 1].strategy) {
                continue;
            }
            if (const Cell* cell = group.matching(strategy)) {
                table.rows.push_back(
                    {group.name, strategy, short_percent(cell->budget), short_percent(cell->cost.value),
                     one_decimal(100 * std::max(1 - cell->cost.value, 0.0)) + "%", one_decimal(cell->runs.value)});
            } else {
                table.rows.push_back({group.name, strategy, "none", "-", "-", "-"});
            }
        }
    }
    return table;
}

constexpr const char* table_legend =
    "within: the percentage of predictions so close to the truth. error: the median. budget, cost: shares of\n"
    "the full grid's cost. against: the paired difference in \"within 5%\". Brackets hold 95% intervals.\n";

std::vector<report::LineChart> accuracy_charts(const std::vector<GroupSummary>& groups) {
    std::vector<report::LineChart> charts;
    for (const auto& group : groups) {
        report::LineChart chart{.title = group.name,
                                .x = {.title = "cost used, % of the full grid", .logarithmic = true},
                                .y = {.title = "predictions within 5%, in %", .low = 0, .high = 100}};
        double least_cost = 100;
        for (const auto& cell : std::span(group.cells).first(group.cells.size() - 1)) {
            if (chart.lines.empty() || chart.lines.back().name != cell.strategy) {
                chart.lines.push_back({.name = cell.strategy});
            }
            const auto& [hits, low, high] = cell.within.front();
            chart.lines.back().points.push_back({100 * cell.cost.value, 100 * hits, 100 * low, 100 * high});
            least_cost = cell.cost.value > 0 ? std::min(least_cost, 100 * cell.cost.value) : least_cost;
        }
        const double full = 100 * group.cells.back().within.front().value;
        chart.lines.push_back({.name = "full grid", .points = {{least_cost, full}, {100, full}}, .dashed = true});
        charts.push_back(std::move(chart));
    }
    return charts;
}

}  // namespace

std::string summary_text(const std::vector<GroupSummary>& groups, const std::string& rival) {
    std::string text;
    for (const auto& group : groups) {
        text += fmt::format("{}\n{}\n", group_title(group), group_table(group, rival).text());
    }
    if (const auto table = matching_table(groups); !table.rows.empty()) {
        text += fmt::format("{}\n{}\n", matching_title, table.text());
    }
    return text + table_legend;
}

report::html::Page summary_page(const std::vector<GroupSummary>& groups, const std::string& rival) {
    report::html::Page page{.charts = accuracy_charts(groups),
                            .tables = {{matching_title, matching_table(groups)}},
                            .footnote = table_legend};
    for (const auto& group : groups) {
        page.tables.push_back({group_title(group), group_table(group, rival)});
    }
    return page;
}

std::string accuracy_svg(const std::vector<GroupSummary>& groups) {
    const auto charts = accuracy_charts(groups);
    return report::to_svg(charts, charts.size() == 4 ? 2 : 3);
}

}  // namespace scalescout::experiments::strategies
