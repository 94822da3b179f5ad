#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/json_writer.hpp"
#include "experiments/transfer/evaluation.hpp"
#include "report/plots/line_chart.hpp"
#include "report/text/table.hpp"

namespace scalescout::transfer {
namespace {

std::string whole_percent(double share) {
    return std::isfinite(share) ? fmt::format("{:.0f}%", 100 * share) : "-";
}

const char* others_name(const Outcome& outcome) {
    return std::array{"none", "one", "all"}.at(static_cast<std::size_t>(outcome.others));
}

report::Table adaptation_table(const Evaluation& evaluation) {
    report::Table table{{{"method"}, {"other applications"}}, {}};
    for (const auto* title : {"own runs", "error, %", "worst application", "removed", "harmed", "coverage"}) {
        table.columns.push_back({title, report::Align::right});
    }
    for (const auto& outcome : evaluation.outcomes) {
        const auto worst = std::ranges::max(outcome.by_application | std::views::values);
        table.rows.push_back(
            {std::string(outcome.method.name),
             outcome.samples == 0 ? "none" : fmt::format("{}, {} runs", others_name(outcome), outcome.samples),
             std::to_string(outcome.adapted), experiments::to_text(experiments::estimate_mean(outcome.errors), 1, 100),
             fmt::format("{:.1f}", 100 * worst), whole_percent(outcome.removed), whole_percent(outcome.harmed),
             whole_percent(outcome.coverage)});
    }
    return table;
}

report::Table share_table(const Evaluation& evaluation) {
    report::Table table{{{"samples"}, {"method"}}, {}};
    for (const auto* title : {"error, %", "removed", "in median case", "beats baselines", "coverage"}) {
        table.columns.push_back({title, report::Align::right});
    }
    for (const auto& outcome : evaluation.outcomes) {
        const bool is_zero_shot = outcome.method.approach == Approach::zero_shot;
        const bool is_baseline =
            outcome.method.approach <= Approach::scale_factor || outcome.method.sources == Sources::none;
        if (is_zero_shot && outcome.share != evaluation.outcomes.front().share) {
            continue;
        }
        table.rows.push_back({is_zero_shot ? "0" : fmt::format("{} ({:g}%)", outcome.samples, 100 * outcome.share),
                              std::string(outcome.method.name),
                              experiments::to_text(experiments::estimate_mean(outcome.errors), 1, 100),
                              whole_percent(is_zero_shot ? NAN : outcome.removed),
                              whole_percent(is_zero_shot ? NAN : outcome.median_removed),
                              whole_percent(is_baseline ? NAN : outcome.wins), whole_percent(outcome.coverage)});
    }
    return table;
}

}  // namespace

std::string to_text(const Evaluation& evaluation, bool markdown) {
    const bool adapts = evaluation.applications > 0;
    const auto table = adapts ? adaptation_table(evaluation) : share_table(evaluation);
    return fmt::format("{} platforms, each the target in {} splits of {} runs in {} groups{}\n\n{}",
                       evaluation.platforms, evaluation.splits, evaluation.runs, evaluation.groups,
                       adapts ? fmt::format(", with each of {} applications held out", evaluation.applications) : "",
                       markdown ? table.markdown() : table.text());
}

std::string to_json(const Evaluation& evaluation) {
    JsonWriter json;
    json.begin_result(evaluation.warnings).field("platforms", evaluation.platforms).field("splits", evaluation.splits);
    json.field("runs", evaluation.runs).field("groups", evaluation.groups).key("results").begin_array();
    for (const auto& outcome : evaluation.outcomes) {
        json.begin_object().field("method", outcome.method.name).field("share", outcome.share);
        json.field("samples", outcome.samples).field("error", experiments::mean_of(outcome.errors));
        json.field("removed", outcome.removed).field("median_removed", outcome.median_removed);
        json.field("wins", outcome.wins).field("coverage", outcome.coverage).field("errors", outcome.errors);
        if (evaluation.applications > 0) {
            json.field("other_applications", others_name(outcome)).field("own_runs", outcome.adapted);
            json.field("harmed", outcome.harmed).key("error_by_application").begin_object();
            std::ranges::for_each(outcome.by_application, [&](const auto& own) { json.field(own.first, own.second); });
            json.end_object();
        }
        json.end_object();
    }
    return json.end_array().end_object().text() + "\n";
}

std::string to_svg(const Evaluation& evaluation) {
    const bool adapts = evaluation.applications > 0;
    LineChart chart{
        .title = "Error on a new platform",
        .x = {.title = adapts ? "runs of the new application" : "runs made on the target, %", .logarithmic = !adapts},
        .y = {.title = "mean relative error, %", .logarithmic = true}};
    for (const auto& outcome : evaluation.outcomes) {
        const auto name = std::string(outcome.method.name) +
                          (outcome.others == Sources::none ? "" : fmt::format(", {}", others_name(outcome)));
        auto line = std::ranges::find(chart.lines, name, &ChartLine::name);
        if (line == chart.lines.end()) {
            line =
                chart.lines.insert(line, {.name = name, .dashed = outcome.method.approach <= Approach::scale_factor});
        }
        line->points.push_back({adapts ? static_cast<double>(outcome.adapted) : 100 * outcome.share,
                                100 * experiments::mean_of(outcome.errors)});
        if (adapts && outcome.method.approach == Approach::zero_shot) {
            line->points.push_back({static_cast<double>(evaluation.outcomes.back().adapted), line->points.back().y});
        }
    }
    return report::to_svg(chart);
}

}  // namespace scalescout::transfer
