#include "report/studies/plan_report.hpp"

#include <fmt/format.h>

#include "report/text/json_writer.hpp"
#include "report/text/table.hpp"

namespace scalescout::report {
namespace {

std::string core_seconds(std::optional<double> cost) {
    if (!cost) {
        return "unknown";
    }
    return *cost >= 100 && *cost < 1e9 ? fmt::format("{:.0f}", *cost) : fmt::format("{:.3g}", *cost);
}

std::string half_width(std::optional<double> precision) {
    if (!precision) {
        return "unknown";
    }
    return *precision > 9.99 ? "over 999%" : fmt::format("{:.{}f}%", 100 * *precision, *precision < 0.1 ? 1 : 0);
}

std::string exact_or_blank(std::optional<double> number) {
    return number ? fmt::format("{}", *number) : "";
}

/// A row per run, with the columns of its point.
Table table_of_points(const PlanResult& result) {
    Table table;
    for (const auto& name : result.study.parameters) {
        table.columns.push_back({name, Align::right});
    }
    for (const auto& run : result.plan.runs) {
        auto& row = table.rows.emplace_back();
        for (const double value : result.study.candidates[run.candidate].point) {
            row.push_back(fmt::format("{}", value));
        }
    }
    return table;
}

std::string runs_text(const PlanResult& result) {
    const auto& runs = result.plan.runs;
    auto table = table_of_points(result);
    table.columns.insert(table.columns.end(), {{"cost", Align::right}, {"narrows to", Align::right}, {"why"}});
    std::optional<double> total = 0;
    for (std::size_t number = 0; number < runs.size(); ++number) {
        const auto& run = runs[number];
        table.rows[number].insert(table.rows[number].end(),
                                  {core_seconds(run.expected_cost), half_width(run.expected_precision), run.reason});
        total = total && run.expected_cost ? std::optional{*total + *run.expected_cost} : std::nullopt;
    }
    return fmt::format("Next round ({}): {} run{}{}.\n\n{}", result.strategy, runs.size(), runs.size() == 1 ? "" : "s",
                       total ? fmt::format(", about {} core-seconds", core_seconds(total)) : "", table.text());
}

std::string precision_costs_text(const std::vector<PrecisionCost>& levels) {
    Table table{{{"precision", Align::right}, {"core-seconds", Align::right}, {"runs", Align::right}}};
    for (const auto& level : levels) {
        table.rows.push_back({half_width(level.precision), level.cost ? core_seconds(level.cost) : "out of reach",
                              level.runs ? std::to_string(*level.runs) : ""});
    }
    return "\nThe study has no budget. The likely further cost of each precision:\n\n" + table.text();
}

}  // namespace

std::string plan_text(const PlanResult& result) {
    const auto& plan = result.plan;
    auto text = fmt::format("Spent: {}{} core-seconds.", core_seconds(plan.spent),
                            result.study.budget ? " of " + core_seconds(result.study.budget) : "");
    if (plan.precision) {
        text += fmt::format(" Precision now: {} (half-width of the 90% interval).", half_width(plan.precision));
    }
    text += "\n" + (plan.runs.empty() ? fmt::format("No further runs: {}.\n", plan.conclusion) : runs_text(result));
    return result.precision_costs.empty() ? text : text + precision_costs_text(result.precision_costs);
}

std::string plan_json(const PlanResult& result) {
    const auto& [study, strategy, plan, precision_costs] = result;
    JsonWriter json;
    json.begin_result(plan.warnings)
        .field("strategy", strategy)
        .field("spent", plan.spent)
        .field("precision", plan.precision);
    json.key("runs").begin_array();
    for (const auto& run : plan.runs) {
        json.begin_object().key("at").begin_object();
        for (std::size_t axis = 0; axis < study.parameters.size(); ++axis) {
            json.field(study.parameters[axis], study.candidates[run.candidate].point[axis]);
        }
        json.end_object().field("expected_cost", run.expected_cost).field("expected_precision", run.expected_precision);
        json.field("reason", run.reason).end_object();
    }
    json.end_array();
    if (plan.runs.empty()) {
        json.field("conclusion", plan.conclusion);
    }
    if (!study.budget) {
        json.key("precision_costs").begin_array();
        for (const auto& level : precision_costs) {
            json.begin_object()
                .field("precision", level.precision)
                .field("cost", level.cost)
                .field("runs", level.runs)
                .end_object();
        }
        json.end_array();
    }
    return json.end_object().text() + "\n";
}

std::string plan_csv(const PlanResult& result) {
    auto table = table_of_points(result);
    table.columns.insert(table.columns.end(), {{"expected_cost"}, {"expected_precision"}, {"reason"}});
    for (std::size_t number = 0; number < table.rows.size(); ++number) {
        const auto& run = result.plan.runs[number];
        table.rows[number].insert(table.rows[number].end(), {exact_or_blank(run.expected_cost),
                                                             exact_or_blank(run.expected_precision), run.reason});
    }
    return table.csv();
}

}  // namespace scalescout::report
