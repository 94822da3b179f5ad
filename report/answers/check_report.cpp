#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/answers/answers.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

using answers::CheckResult;
using answers::Tally;
using answers::tally_of;

std::vector<std::string> backtest_row(const CheckResult& result, const analysis::Backtest& test, bool with_metric) {
    std::vector<std::string> row{series_name(test.model, with_metric),
                                 fmt::format("{} > {}", result.parameters[test.parameter], test.last_kept)};
    if (test.points.empty()) {
        row.insert(row.end(), {"-", "-", "-", "no model"});
        return row;
    }
    const auto tally = tally_of({&test, 1});
    const auto& worst = *std::ranges::max_element(test.points, {}, [](const auto& p) { return std::abs(p.error); });
    row.insert(row.end(),
               {percent_text(tally.median_error()), percent_text(tally.ruler_error()),
                tally.intervals > 0 ? fmt::format("{}/{}", tally.covered, tally.intervals) : "-",
                point_text(result.parameters, worst.at), rounded_text(worst.measured),
                rounded_text(worst.prediction.value), interval_text(worst.prediction.low, worst.prediction.high)});
    return row;
}

Table far_table(const CheckResult& result) {
    Table table{.columns = {{"beyond the data"},
                            {"points", Align::right},
                            {"median error", Align::right},
                            {"ruler's", Align::right},
                            {"covered", Align::right}}};
    for (const auto& [ratio, tests] : result.far_tests) {
        const auto tally = tally_of(tests);
        table.rows.push_back({fmt::format("{:g} times", ratio), std::to_string(tally.errors.values.size()),
                              percent_text(tally.median_error()), percent_text(tally.ruler_error()),
                              percent_text(tally.coverage())});
    }
    return table;
}

std::vector<Section> check_sections(const CheckResult& result) {
    const auto percent = fmt::format("{:g}%", 100 * result.options.level);
    Table table{.columns = {{"region"},
                            {"held out"},
                            {"median error", Align::right},
                            {"ruler's", Align::right},
                            {"covered", Align::right},
                            {"worst point"},
                            {"measured", Align::right},
                            {"predicted", Align::right},
                            {percent + " interval", Align::right}}};
    const bool with_metric = std::ranges::any_of(
        result.tests, [&](const auto& test) { return test.model.metric != result.tests[0].model.metric; });
    for (const auto& test : result.tests) {
        table.rows.push_back(backtest_row(result, test, with_metric));
    }
    const auto tally = tally_of(result.tests);
    const auto count = tally.errors.values.size();
    auto text = fmt::format("Median error {} over {} held-out point{}; a ruler through the last two points has {}.",
                            percent_text(tally.median_error()), count, count == 1 ? "" : "s",
                            percent_text(tally.ruler_error()));
    if (tally.intervals > 0) {
        text +=
            fmt::format(" The {} intervals covered {} ({}).", percent, tally.covered, percent_text(tally.coverage()));
    }
    std::vector<Section> sections{{.table = std::move(table), .notes = {text}}};
    if (!result.far_tests.empty()) {
        sections.push_back({.table = far_table(result)});
    }
    if (const auto limit = result.options.max_error) {
        sections.push_back({.notes = {fmt::format("{}: the median error is {}, and {:g}% is allowed.",
                                                  result.passed ? "Passed" : "FAILED",
                                                  percent_text(tally.median_error()), 100 * *limit)}});
    }
    return sections;
}

std::string check_json(const CheckResult& result, const std::vector<std::string>& warnings) {
    JsonWriter json;
    const auto write_tally = [&](const Tally& tally) {
        json.field("median_error", tally.median_error()).field("coverage", tally.coverage());
        json.field("ruler_median_error", tally.ruler_error());
    };
    json.begin_result(warnings)
        .field("passed", result.passed)
        .field("parameters", result.parameters)
        .field("level", result.options.level);
    write_tally(tally_of(result.tests));
    json.key("distances").begin_array();
    for (const auto& [ratio, tests] : result.far_tests) {
        const auto tally = tally_of(tests);
        json.begin_object().field("ratio", ratio).field("points", tally.errors.values.size());
        write_tally(tally);
        json.end_object();
    }
    json.end_array().key("backtests").begin_array();
    for (const auto& test : result.tests) {
        write_identity(json.begin_object(), test.model);
        json.field("parameter", result.parameters[test.parameter]).field("last_kept", test.last_kept);
        if (!test.model.error.empty()) {
            json.field("error", test.model.error).end_object();
            continue;
        }
        json.field("formula", to_string(test.model.formula, result.parameters));
        write_tally(tally_of({&test, 1}));
        json.key("points").begin_array();
        for (const auto& point : test.points) {
            write_point(json.begin_object().key("at"), result.parameters, point.at);
            write_prediction(json.field("measured", point.measured), point.prediction);
            json.field("relative_error", point.error)
                .field("ruler_error", point.ruler_error)
                .field("covered", point.covered)
                .end_object();
        }
        json.end_array().end_object();
    }
    return json.end_array().end_object().text() + '\n';
}

}  // namespace

Document check_document(const CheckResult& result) {
    return {.warnings = result.warnings,
            .sections = check_sections(result),
            .json = check_json(result, result.warnings),
            .passed = result.passed};
}

}  // namespace scalescout::report
