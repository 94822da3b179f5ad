#include "report/studies/study_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "modeler/data/status.hpp"
#include "report/answers/culprits_report.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/studies/study_wording.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

using answers::StudyResult;
using answers::VariantRanking;

constexpr std::size_t most_regions_shown = 10;
constexpr std::size_t most_failures_shown = 10;

Table variant_ranking_table(const std::vector<VariantRanking>& rankings, const FitResult& fitted) {
    if (rankings.empty()) {
        return {};
    }
    const auto& metric = rankings.front().metric;
    const auto& unit = rankings.front().unit;
    Table table{{{"ranking at"},
                 {"variant"},
                 {metric + (unit.empty() ? "" : " (" + unit + ")"), Align::right},
                 {fmt::format("{:g}% interval", 100 * fitted.level), Align::right},
                 {"against the best"}}};
    for (const auto& ranking : rankings) {
        for (const auto& one : ranking.variants) {
            const bool best = &one == ranking.variants.data();
            table.rows.push_back(
                {best ? point_text(fitted.parameters, ranking.target) : "", labels_text(one.variant),
                 rounded_text(one.predicted.value), interval_text(one.predicted.low, one.predicted.high),
                 best ? "best" : rounded_text(one.ratio) + (one.clearly_worse ? "x" : "x, but the intervals overlap")});
        }
    }
    return table;
}

void write_rankings(JsonWriter& json, const std::vector<VariantRanking>& rankings, const FitResult& fitted) {
    json.begin_array();
    for (const auto& ranking : rankings) {
        write_point(json.begin_object().key("at"), fitted.parameters, ranking.target);
        json.field("metric", ranking.metric).key("variants").begin_array();
        for (const auto& one : ranking.variants) {
            json.begin_object().key("categories").begin_object();
            for (const auto& [name, value] : one.variant) {
                json.field(name, value);
            }
            write_prediction(json.end_object(), one.predicted);
            json.field("ratio", one.ratio).field("clearly_worse", one.clearly_worse).end_object();
        }
        json.end_array().end_object();
    }
    json.end_array();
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
    auto text = fmt::format("log    {}\nruns   {} ok", printable(result.log_path), runs_with(result, Status::ok));
    text += result.short_runs > 0 ? fmt::format(" ({} stopped early)", result.short_runs) : "";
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
    if (const auto& ladder = result.ladder) {
        text += fmt::format(
            "ladder about {} core-seconds for {} whole run{} of growing size that would come as near the target\n",
            rounded_text(ladder->core_seconds), ladder->runs, ladder->runs == 1 ? "" : "s");
    }
    return text + (result.conclusion.empty() ? "" : "ended  " + result.conclusion + "\n");
}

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
    for (const auto& check : result.target_checks) {
        auto [model, target, predicted, measured, verdict, lost_run] = check;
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
    return variant_ranking_table(result.rankings, result.fitted);
}

std::string study_text(StudyResult result) {
    const auto ranking = variants_table(result);
    for (auto& regions : result.fitted.rankings) {
        regions.resize(std::min(regions.size(), most_regions_shown));
    }
    const auto models = result.fitted.regions.empty() ? "" : "\n" + fit_text(result.fitted);
    const auto checks = checks_table(result);
    return progress_text(result) + troubles_text(result) + models +
           (ranking.rows.empty() ? "" : "\n" + ranking.text()) + (checks.rows.empty() ? "" : "\n" + checks.text()) +
           (result.culprits.lists.empty() ? "" : "\n" + culprits_document(result.culprits).render("text"));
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
    json.field("ladder_cost", result.ladder ? result.ladder->core_seconds : NAN);
    json.field("stopped_early", result.short_runs).key("runs").begin_object();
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
    for (const auto& check : result.target_checks) {
        write_identity(json.begin_object(), check.model);
        write_point(json.key("at"), parameters, check.target);
        write_prediction(json, check.predicted);
        json.field("measured", check.measured).field("verdict", check.verdict).end_object();
    }
    const auto fitted = fit_json(result.fitted);
    write_rankings(json.end_array().key("rankings"), result.rankings, result.fitted);
    if (!result.culprits.lists.empty()) {
        write_culprit_lists(json, result.culprits);
    }
    json.key("fit").raw(fitted.substr(0, fitted.rfind('}') + 1));
    return json.end_object().text() + "\n";
}

}  // namespace

Document study_document(const StudyResult& result) {
    return {.warnings = result.fitted.warnings,
            .sections = {{"Variants", variants_table(result)}, {"Check at the target", checks_table(result)}},
            .json = study_json(result),
            .layouts = {{"text", verbatim(study_text(result))}}};
}

}  // namespace scalescout::report
