#include "report/studies/study_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "answers/total.hpp"
#include "base/json_writer.hpp"
#include "modeler/data/status.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/fit/summarize.hpp"
#include "report/studies/study_wording.hpp"
#include "report/studies/variant_ranking.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

constexpr std::size_t most_regions_shown = 10;
constexpr std::size_t most_failures_shown = 10;
/// What a full grid is taken to repeat where the study sets no limit: Extra-P's advice.
constexpr int usual_repetitions = 5;

struct TargetCheck {
    const FittedRegion& region;
    const Point& target;
    Prediction predicted;
    /// NaN unless the run was ok.
    double measured;
    const Run* lost_run = nullptr;

    /// One run scatters around the mean, so it is held against the interval of a run.
    [[nodiscard]] std::string verdict() const {
        if (lost_run != nullptr) {
            return lost_run->status == Status::timeout ? "timed out" : "failed";
        }
        const double rounding = 1e-9 * std::abs(measured);
        return measured > predicted.run_high + rounding             ? "above the interval"
               : measured < analysis::run_low(predicted) - rounding ? "below the interval"
                                                                    : "ok";
    }
};

std::vector<TargetCheck> target_checks(const StudyResult& result) {
    const auto& checked = result.checks;
    const auto& targets = result.fitted.targets;
    std::vector<TargetCheck> checks;
    for (const auto index : ranked_in_input_order(result.fitted)) {
        const auto& region = result.fitted.regions[index];
        const auto add = [&](std::uint32_t point, double measured, const Run* lost_run) {
            const auto target = std::ranges::find(targets, checked.points[point]);
            if (target != targets.end() && !region.predictions.empty()) {
                checks.push_back({region, *target, region.predictions[target - targets.begin()], measured, lost_run});
            }
        };
        for (const auto& run : checked.runs) {
            if ((run.status == Status::timeout || run.status == Status::failed) &&
                is_of(run.categories, region.model.categories)) {
                add(run.point, NAN, &run);
            }
        }
        for (const auto& series : checked.series) {
            if (series.region != region.model.region || series.metric != region.model.metric ||
                series.categories != region.model.categories) {
                continue;
            }
            for (const auto& sample : series.samples) {
                add(sample.point, sample.value, nullptr);
            }
        }
    }
    return checks;
}

std::string troubles_text(const StudyResult& result) {
    const auto& parameters = result.fitted.parameters;
    Table table{{{"run", Align::right}, {"point"}, {"state"}, {"note"}}};
    for (const auto* log : {&result.log, &result.checks}) {
        for (const auto& run : log->runs) {
            if (run.status != Status::ok) {
                table.rows.push_back({run.id,
                                      point_text(parameters, VariantPoint{log->points[run.point], run.categories}),
                                      std::string(status_name(run.status)), note_of(run)});
            }
        }
    }
    table.rows.erase(table.rows.begin(), table.rows.end() - std::min(table.rows.size(), most_failures_shown));
    for (const auto& run : result.open_runs) {
        table.rows.push_back({std::to_string(run.id), point_text(parameters, run.at), run.ended ? "ended" : run.state,
                              run.ended         ? "the next `scalescout run` logs it"
                              : run.job.empty() ? ""
                                                : "job " + run.job});
    }
    return table.rows.empty() ? "" : "\n" + table.text();
}

long runs_with(const StudyResult& result, Status status) {
    return std::ranges::count(result.log.runs, status, &Run::status);
}

std::string progress_text(const StudyResult& result) {
    const auto& study = result.variants.front();
    const double spent = result.spent.core_seconds;
    auto text = fmt::format("log    {}\nruns   {} ok", printable(result.log_path), runs_with(result, Status::ok));
    for (const auto status : {Status::failed, Status::timeout}) {
        if (const auto count = runs_with(result, status); count > 0) {
            text += fmt::format(", {} {}", count, status == Status::failed ? "failed" : "timed out");
        }
    }
    text += fmt::format(", in {} round{}\nspent  {}{} {}", result.rounds, result.rounds == 1 ? "" : "s",
                        rounded_text(result.spent.billed), study.budget ? " of " + rounded_text(*study.budget) : "",
                        budget_unit(study.budget_resource));
    text += result.spent_on_checks.billed > 0
                ? ", and " + rounded_text(result.spent_on_checks.billed) + " on the check\n"
                : "\n";
    if (const int repetitions = study.max_repetitions.value_or(usual_repetitions); result.grid_cost > 0) {
        const double cost = repetitions * result.grid_cost;
        std::size_t points = 0;
        for (const auto& variant : result.variants) {
            points += variant.candidates.size();
        }
        text += fmt::format("{}  {} {} the full grid ({} points x {} runs, about {} core-seconds)\n",
                            spent < cost ? "saved" : "spent", percent_text(std::abs(1 - (spent / cost))),
                            spent < cost ? "of" : "more than", points, repetitions, rounded_text(cost));
    }
    return text + (result.conclusion.empty() ? "" : "ended  " + result.conclusion + "\n");
}

}  // namespace

Table checks_table(const StudyResult& result) {
    constexpr auto right = Align::right;
    Table table{{{"check at"},
                 {"region"},
                 {"metric"},
                 {"predicted", right},
                 {"90% interval", right},
                 {"measured", right},
                 {"error", right},
                 {"verdict"}}};
    for (const auto& check : target_checks(result)) {
        const auto& [region, target, predicted, measured, lost_run] = check;
        const auto& model = region.model;
        auto verdict = check.verdict();
        if (lost_run != nullptr && lost_run->status == Status::timeout && lost_run->elapsed) {
            verdict += " after " + rounded_text(*lost_run->elapsed) + " s";
        }
        const double error = (predicted.value / measured) - 1;
        table.rows.push_back({point_text(result.fitted.parameters, VariantPoint{target, model.categories}),
                              model.region, metric_text(model), rounded_text(predicted.value),
                              interval_text(predicted.low, predicted.high), rounded_text(measured),
                              std::isfinite(error) ? fmt::format("{:+.1f}%", 100 * error) : "-",
                              verdict == "ok" ? verdict : "MISSED: " + verdict});
    }
    return table;
}

Table variants_table(const StudyResult& result) {
    return ranking_table(rank_variants(result.variants, result.log, result.fitted), result.fitted);
}

std::string study_text(StudyResult result) {
    const auto ranking = variants_table(result);
    keep_leading(result.fitted, most_regions_shown, 0);
    const auto models = result.fitted.regions.empty() ? "" : "\n" + fit_text(result.fitted);
    const auto checks = checks_table(result);
    return progress_text(result) + troubles_text(result) + models +
           (ranking.rows.empty() ? "" : "\n" + ranking.text()) + (checks.rows.empty() ? "" : "\n" + checks.text());
}

std::string study_json(const StudyResult& result) {
    const auto& parameters = result.fitted.parameters;
    JsonWriter json;
    json.begin_result(result.fitted.warnings).field("log", result.log_path);
    json.field("finished", !result.conclusion.empty() &&
                               std::ranges::none_of(result.open_runs, [](const auto& run) { return run.is_check; }));
    json.field("conclusion", result.conclusion).field("rounds", result.rounds);
    const auto& study = result.variants.front();
    json.field("spent", result.spent.core_seconds);
    if (const auto name = resource_name(study.budget_resource); study.budget_resource == Resource::cores) {
        json.field("budget", study.budget);
    } else {
        json.field(fmt::format("spent_{}_seconds", name), result.spent.billed)
            .field(fmt::format("budget_{}_seconds", name), study.budget);
    }
    json.field("grid_cost", result.grid_cost).key("runs").begin_object();
    for (const auto status : {Status::ok, Status::failed, Status::timeout}) {
        json.field(status_name(status), runs_with(result, status));
    }
    json.end_object().key("open").begin_array();
    for (const auto& run : result.open_runs) {
        write_point(json.begin_object().field("run", run.id).key("at"), parameters, run.at);
        json.field("state", run.ended ? "ended" : run.state);
        json.field("job", run.job).end_object();
    }
    json.end_array().key("checks").begin_array();
    for (const auto& check : target_checks(result)) {
        write_identity(json.begin_object(), check.region.model);
        write_point(json.key("at"), parameters, check.target);
        write_prediction(json, check.predicted);
        json.field("measured", check.measured).field("verdict", check.verdict()).end_object();
    }
    const auto fitted = fit_json(result.fitted);
    write_rankings(json.end_array().key("rankings"), rank_variants(result.variants, result.log, result.fitted),
                   result.fitted);
    json.key("fit").raw(fitted.substr(0, fitted.rfind('}') + 1));
    return json.end_object().text() + "\n";
}

}  // namespace scalescout::report
