#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "experiments/transfer/evaluation.hpp"
#include "report/plots/line_chart.hpp"
#include "report/text/json_writer.hpp"
#include "report/text/table.hpp"

namespace scalescout::transfer {
namespace {

std::string whole_percent(double share) {
    return std::isfinite(share) ? fmt::format("{:.0f}%", 100 * share) : "-";
}

}  // namespace

std::string to_text(const Evaluation& evaluation, bool markdown) {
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
    return fmt::format("{} platforms, each the target in {} splits of {} runs in {} groups\n\n{}", evaluation.platforms,
                       evaluation.splits, evaluation.runs, evaluation.groups,
                       markdown ? table.markdown() : table.text());
}

std::string to_json(const Evaluation& evaluation) {
    report::JsonWriter json;
    json.begin_result(evaluation.warnings).field("platforms", evaluation.platforms).field("splits", evaluation.splits);
    json.field("runs", evaluation.runs).field("groups", evaluation.groups).key("results").begin_array();
    for (const auto& outcome : evaluation.outcomes) {
        json.begin_object().field("method", outcome.method.name).field("share", outcome.share);
        json.field("samples", outcome.samples).field("error", experiments::mean_of(outcome.errors));
        json.field("removed", outcome.removed).field("median_removed", outcome.median_removed);
        json.field("wins", outcome.wins)
            .field("coverage", outcome.coverage)
            .field("errors", outcome.errors)
            .end_object();
    }
    return json.end_array().end_object().text() + "\n";
}

std::string to_svg(const Evaluation& evaluation) {
    report::LineChart chart{.title = "Error on a new platform",
                            .x = {.title = "runs made on the target, %", .logarithmic = true},
                            .y = {.title = "mean relative error, %", .logarithmic = true}};
    for (const auto& outcome : evaluation.outcomes) {
        const std::string name(outcome.method.name);
        auto line = std::ranges::find(chart.lines, name, &report::ChartLine::name);
        if (line == chart.lines.end()) {
            line =
                chart.lines.insert(line, {.name = name, .dashed = outcome.method.approach <= Approach::scale_factor});
        }
        line->points.push_back({100 * outcome.share, 100 * experiments::mean_of(outcome.errors)});
    }
    return report::to_svg(chart);
}

}  // namespace scalescout::transfer
