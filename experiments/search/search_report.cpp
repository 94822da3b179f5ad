#include "experiments/search/search_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/json_writer.hpp"
#include "experiments/statistics.hpp"
#include "report/plots/line_chart.hpp"
#include "report/text/table.hpp"

namespace scalescout::tuning {
namespace {

/// Every trial at first, then steps of 5%, as factors over the best.
std::vector<ChartPoint> best_so_far(const TunerResult& tuner) {
    std::vector<ChartPoint> points;
    const std::size_t total = tuner.curves.front().size();
    for (std::size_t trials = 0; trials < total;) {
        trials = std::min(total, trials + 1 + (trials / 20));
        std::vector<double> factors(tuner.curves.size());
        std::ranges::transform(tuner.curves, factors.begin(), [&](const auto& curve) { return 1 + curve[trials - 1]; });
        const auto [low, high] = std::ranges::minmax(factors);
        points.push_back({static_cast<double>(trials), experiments::quantile_of(factors, 0.5), low, high});
    }
    return points;
}

void write_checkpoint(JsonWriter& json, const Checkpoint& checkpoint) {
    json.begin_object().field("trials", checkpoint.trials).field("gaps", checkpoint.gaps);
    json.field("median_gap", experiments::quantile_of(checkpoint.gaps, 0.5)).field("spread", checkpoint.spread);
    if (const auto& split = checkpoint.split) {
        json.field("spread_without_noise", split->spread_without_noise);
        json.field("spread_with_fixed_model", split->spread_with_fixed_model).key("variance_shares").begin_object();
        for (std::size_t source = 0; source < source_names.size(); ++source) {
            json.field(source_names.at(source), split->shares.at(source).value);
        }
        json.end_object().key("variance_intervals").begin_object();
        for (std::size_t source = 0; source < source_names.size(); ++source) {
            json.field(source_names.at(source),
                       std::vector{split->shares.at(source).low, split->shares.at(source).high});
        }
        json.end_object().key("largest_source");
        split->largest ? json.value(source_names.at(*split->largest)) : json.raw("null");
    }
    json.end_object();
}

report::Table variability_table(const Variability& result) {
    const bool has_split = result.tuners.front().checkpoints.front().split.has_value();
    report::Table table{.columns = {{"tuner"}}};
    for (const char* title :
         {"trials", "median gap", "best run", "worst run", "spread", "search %", "model %", "noise %", "largest"}) {
        table.columns.push_back({title, report::Align::right});
    }
    table.columns.resize(table.columns.size() - (has_split ? 0 : 4));
    for (std::size_t stage = 0; stage < result.tuners.front().checkpoints.size(); ++stage) {
        for (const auto& tuner : result.tuners) {
            const auto& checkpoint = tuner.checkpoints[stage];
            std::vector row{tuner.name, std::to_string(checkpoint.trials)};
            const auto [best, worst] = std::ranges::minmax(checkpoint.gaps);
            for (const double figure :
                 {experiments::quantile_of(checkpoint.gaps, 0.5), best, worst, checkpoint.spread}) {
                row.push_back(fmt::format("{:.1f}%", 100 * figure));
            }
            if (const auto& split = checkpoint.split) {
                for (const auto& share : split->shares) {
                    row.push_back(std::isnan(share.low) ? "-" : experiments::to_text(share, 0, 100));
                }
                row.emplace_back(split->largest ? source_names.at(*split->largest) : "?");
            }
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

}  // namespace

std::string variability_text(const Variability& result, const Objective& objective) {
    const auto& first = result.tuners.front();
    return fmt::format(
        "{} runs of each tuner on {} configurations, {} noise\nbest {}: {:.4g} at {}\n\n{}\n"
        "gap: how much worse than the best a run's choice truly is. spread: its deviation between runs.\n{}",
        first.curves.size(), objective.space.size(), objective.noisy ? "with" : "without",
        objective.replayed ? "in the table" : "found", result.best_value,
        report::printable(objective.space.describe(result.best)), variability_table(result).text(),
        first.checkpoints.front().split
            ? "search, model, noise: shares of the variance, with 95% intervals. ?: the intervals overlap; more --runs "
              "narrow them.\n"
            : "");
}

std::string variability_json(const Variability& result, const Objective& objective,
                             const std::vector<std::string>& warnings) {
    const Space& space = objective.space;
    JsonWriter json;
    json.begin_result(warnings).field("configurations", space.size()).field("noise", objective.noisy);
    json.key("best").begin_object().field("value", result.best_value).key("at").begin_object();
    for (std::size_t place = 0; place < space.knobs().size(); ++place) {
        const Knob& knob = space.knobs()[place];
        const auto value = space[result.best][place];
        knob.numbers.empty() ? json.field(knob.name, knob.values[value]) : json.field(knob.name, knob.numbers[value]);
    }
    json.end_object().end_object().key("tuners").begin_array();
    for (const auto& tuner : result.tuners) {
        json.begin_object().field("name", tuner.name).key("checkpoints").begin_array();
        for (const auto& checkpoint : tuner.checkpoints) {
            write_checkpoint(json, checkpoint);
        }
        json.end_array().end_object();
    }
    return json.end_array().end_object().text() + "\n";
}

std::string variability_svg(const Variability& result) {
    std::vector<LineChart> charts;
    // The first few trials would squeeze the rest into a line.
    const double first_trial = result.tuners.front().curves.front().size() >= 100 ? 10 : 1;
    double highest = 1.01;
    for (const auto& tuner : result.tuners) {
        auto points = best_so_far(tuner);
        std::erase_if(points, [&](const auto& point) { return point.x < first_trial; });
        highest = std::max(highest, std::ranges::max(points, {}, &ChartPoint::high).high);
        charts.push_back({.title = tuner.name,
                          .x = {.title = "trials", .logarithmic = true},
                          .y = {.title = "best so far / best", .low = 1},
                          .lines = {{tuner.name, std::move(points)}}});
    }
    for (auto& chart : charts) {
        chart.y.high = highest;
    }
    return report::to_svg(charts, 2);
}

}  // namespace scalescout::tuning
