#include "report/answers/check_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "modeler/analysis/coverage.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

struct Tally {
    analysis::PointValues errors;
    analysis::PointValues ruler_errors;
    std::size_t intervals = 0;
    std::size_t covered = 0;

    void add(const analysis::Backtest& test) {
        for (const auto& point : test.points) {
            errors.values.push_back(std::abs(point.error));
            if (!std::isnan(point.ruler_error)) {
                ruler_errors.values.push_back(std::abs(point.ruler_error));
            }
            intervals += point.covered ? 1 : 0;
            covered += point.covered.value_or(false) ? 1 : 0;
        }
    }

    [[nodiscard]] double median_error() const { return errors.values.empty() ? NAN : errors.median(); }
    [[nodiscard]] double ruler_error() const { return ruler_errors.values.empty() ? NAN : ruler_errors.median(); }
    [[nodiscard]] double coverage() const { return static_cast<double>(covered) / static_cast<double>(intervals); }
};

Tally tally_of(std::span<const analysis::Backtest> tests) {
    Tally tally;
    std::ranges::for_each(tests, [&](const auto& test) { tally.add(test); });
    return tally;
}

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

std::string far_text(const CheckResult& result) {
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
    return table.rows.empty() ? "" : '\n' + table.text();
}

}  // namespace

std::string check_text(const CheckResult& result) {
    const auto percent = fmt::format("{:g}%", 100 * result.level);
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
    auto text = table.text() +
                fmt::format("\nMedian error {} over {} held-out point{}; a ruler through the last two points has {}.",
                            percent_text(tally.median_error()), count, count == 1 ? "" : "s",
                            percent_text(tally.ruler_error()));
    if (tally.intervals > 0) {
        text +=
            fmt::format(" The {} intervals covered {} ({}).", percent, tally.covered, percent_text(tally.coverage()));
    }
    return text + '\n' + far_text(result);
}

std::string check_json(const CheckResult& result) {
    JsonWriter json;
    const auto write_tally = [&](const Tally& tally) {
        json.field("median_error", tally.median_error()).field("coverage", tally.coverage());
        json.field("ruler_median_error", tally.ruler_error());
    };
    json.begin_result(result.warnings).field("parameters", result.parameters).field("level", result.level);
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

}  // namespace scalescout::report
