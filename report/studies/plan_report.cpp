#include "report/studies/plan_report.hpp"

#include <fmt/format.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "report/studies/study_wording.hpp"
#include "report/text/table.hpp"
#include "study/billing.hpp"

namespace scalescout::report {
namespace {

std::string cost_text(std::optional<double> cost) {
    if (!cost) {
        return "unknown";
    }
    return *cost >= 100 && *cost < 1e9 ? fmt::format("{:.0f}", *cost) : fmt::format("{:.3g}", *cost);
}

std::string stop_text(std::optional<double> seconds) {
    return seconds ? cost_text(seconds) + " s" : "its end";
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

VariantPoint point_of(const PlanResult& result, const PlannedRun& run) {
    const auto& study = result.variants[run.variant];
    return {study.candidates[run.candidate].point, study.variant};
}

/// In the budget's unit.
std::optional<double> expected_bill(const PlanResult& result, const PlannedRun& run) {
    return run.expected_cost
               ? std::optional{billed(result.variants[run.variant], point_of(result, run).point, *run.expected_cost)}
               : std::nullopt;
}

/// As in "node_seconds". Empty where the budget is in core-seconds, which have the plain fields.
std::string other_measure(const Study& study) {
    return study.budget_resource == Resource::cores ? ""
                                                    : fmt::format("{}_seconds", resource_name(study.budget_resource));
}

/// A row per run, with the columns of its point.
Table table_of_points(const PlanResult& result) {
    Table table;
    for (const auto& name : result.variants.front().parameters) {
        table.columns.push_back({name, Align::right});
    }
    for (const auto& label : result.variants.front().variant) {
        table.columns.push_back({label.first});
    }
    for (const auto& run : result.plan.runs) {
        auto& row = table.rows.emplace_back();
        const auto at = point_of(result, run);
        for (const double value : at.point) {
            row.push_back(exact_number(value));
        }
        for (const auto& label : at.variant) {
            row.push_back(label.second);
        }
    }
    return table;
}

/// Only a study whose runs may be stopped has this column.
void add_stops(const PlanResult& result, const std::string& name, std::string (*text)(std::optional<double>),
               Table& table) {
    if (!result.variants.front().reports_progress) {
        return;
    }
    table.columns.push_back({name, Align::right});
    for (std::size_t number = 0; number < table.rows.size(); ++number) {
        table.rows[number].push_back(text(result.plan.runs[number].stop_after));
    }
}

std::string runs_text(const PlanResult& result) {
    const auto& runs = result.plan.runs;
    auto table = table_of_points(result);
    add_stops(result, "stop after", stop_text, table);
    table.columns.insert(table.columns.end(), {{"cost", Align::right}, {"narrows to", Align::right}, {"why"}});
    std::optional<double> total = 0;
    for (std::size_t number = 0; number < runs.size(); ++number) {
        const auto& run = runs[number];
        const auto cost = expected_bill(result, run);
        table.rows[number].insert(table.rows[number].end(),
                                  {cost_text(cost), half_width(run.expected_precision), run.reason});
        total = total && cost ? std::optional{*total + *cost} : std::nullopt;
    }
    return fmt::format(
        "Next round ({}): {} run{}{}.\n\n{}", result.strategy, runs.size(), runs.size() == 1 ? "" : "s",
        total ? fmt::format(", about {} {}", cost_text(total), budget_unit(result.variants.front().budget_resource))
              : "",
        table.text());
}

std::string precision_costs_text(const std::vector<PrecisionCost>& levels) {
    Table table{{{"precision", Align::right}, {"core-seconds", Align::right}, {"runs", Align::right}}};
    for (const auto& level : levels) {
        table.rows.push_back({half_width(level.precision), level.cost ? cost_text(level.cost) : "out of reach",
                              level.runs ? std::to_string(*level.runs) : ""});
    }
    return "\nThe study has no budget. The likely further cost of each precision:\n\n" + table.text();
}

std::string plan_text(const PlanResult& result) {
    const auto& plan = result.plan;
    const auto& study = result.variants.front();
    auto text = fmt::format("Spent: {}{} {}.", cost_text(other_measure(study).empty() ? plan.spent : result.billed),
                            study.budget ? " of " + cost_text(study.budget) : "", budget_unit(study.budget_resource));
    if (plan.precision) {
        text += fmt::format(" Precision now: {} (half-width of the 90% interval).", half_width(plan.precision));
    }
    text += "\n" + (plan.runs.empty() ? fmt::format("No further runs: {}.\n", plan.conclusion) : runs_text(result));
    return result.precision_costs.empty() ? text : text + precision_costs_text(result.precision_costs);
}

std::string plan_json(const PlanResult& result) {
    const auto& [variants, strategy, plan, spent, precision_costs] = result;
    const auto& study = variants.front();
    const auto measure = other_measure(study);
    JsonWriter json;
    json.begin_result(plan.warnings)
        .field("strategy", strategy)
        .field("spent", plan.spent)
        .field("precision", plan.precision);
    if (!measure.empty()) {
        json.field("spent_" + measure, spent);
    }
    json.key("runs").begin_array();
    for (const auto& run : plan.runs) {
        write_point(json.begin_object().key("at"), study.parameters, point_of(result, run));
        if (!measure.empty()) {
            json.field("expected_" + measure, expected_bill(result, run));
        }
        if (run.stop_after) {
            json.field("stop_after", run.stop_after);
        }
        json.field("expected_cost", run.expected_cost).field("expected_precision", run.expected_precision);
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

Table plan_records(const PlanResult& result) {
    auto table = table_of_points(result);
    add_stops(result, "stop_after", exact_or_blank, table);
    table.columns.insert(table.columns.end(), {{"expected_cost"}, {"expected_precision"}, {"reason"}});
    for (std::size_t number = 0; number < table.rows.size(); ++number) {
        const auto& run = result.plan.runs[number];
        table.rows[number].insert(table.rows[number].end(), {exact_or_blank(run.expected_cost),
                                                             exact_or_blank(run.expected_precision), run.reason});
    }
    return table;
}

}  // namespace

Document plan_document(const PlanResult& result) {
    return {.warnings = result.plan.warnings,
            .records = plan_records(result),
            .json = plan_json(result),
            .layouts = {{"text", verbatim(plan_text(result))}}};
}

}  // namespace scalescout::report
