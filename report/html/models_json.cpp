#include "report/html/models_json.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/order.hpp"
#include "base/parallel.hpp"
#include "modeler/data/call_tree.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report::html {
namespace {

constexpr std::size_t most_drawn_points = 2'000;
constexpr std::size_t most_drawn_repetitions = 20;
constexpr std::size_t most_listed = 5;

/// Four digits are more than a plot can show, and take a third of the space. A whole number and an exponent, as in
/// 1234e-3, are several times quicker to write than a decimal fraction.
void write_rounded(JsonWriter& json, double number) {
    constexpr double least_size = 1e-300;
    if (!std::isfinite(number) || std::abs(number) < least_size) {
        json.raw(std::isfinite(number) ? "0" : "null");
        return;
    }
    const int exponent = static_cast<int>(std::floor(std::log10(std::abs(number)))) - 3;
    json.raw(fmt::format(FMT_COMPILE("{}e{}"), std::lround(number * std::pow(10.0, -exponent)), exponent));
}

void write_predictions(JsonWriter& json, const std::vector<Prediction>& predictions) {
    json.begin_array();
    for (const auto& prediction : predictions) {
        for (const double number : {prediction.value, prediction.low, prediction.high}) {
            write_rounded(json, number);
        }
    }
    json.end_array();
}

/// One array per point: its index, then its values. Of many repetitions, evenly spaced ranks are kept.
void write_samples(JsonWriter& json, const Series& series) {
    std::map<std::uint32_t, std::vector<double>> by_point;
    for (const auto& sample : series.samples) {
        by_point[sample.point].push_back(sample.value);
    }
    const std::size_t stride = by_point.size() / (most_drawn_points + 1) + 1;
    std::size_t seen = 0;
    json.begin_array();
    for (auto& [point, values] : by_point) {
        if (seen++ % stride != 0) {
            continue;
        }
        std::ranges::sort(values);
        modeler::keep_evenly(values, most_drawn_repetitions, 1);
        json.begin_array().value(point);
        for (const double value : values) {
            write_rounded(json, value);
        }
        json.end_array();
    }
    json.end_array();
}

void write_doubts(JsonWriter& json, const FittedRegion& region, const std::vector<WeightedFormula>& alternatives) {
    const auto& model = region.model;
    json.key("diagnostics").begin_array();
    for (const auto& diagnostic : region.diagnostics) {
        json.value(diagnostic.message);
    }
    json.end_array().key("alternatives").begin_array();

    for (const auto& [formula, probability] :
         std::span(alternatives).first(std::min(alternatives.size(), most_listed))) {
        if (probability >= 0.01 || probability == alternatives.front().probability) {
            json.begin_array().value(to_string(formula, model.parameters));
            write_rounded(json, probability);
            json.end_array();
        }
    }
    json.end_array().key("suspects").begin_array();
    for (const auto& suspect : model.suspects) {
        json.begin_array().value(suspect.sample.point);
        write_rounded(json, suspect.sample.value);
        json.end_array();
    }
    json.end_array().key("regimes").begin_array();
    for (const auto& regime : model.regimes) {
        json.begin_array()
            .value(fmt::format("{} = {} to {}", model.parameters[regime.parameter], regime.first, regime.last))
            .value(to_string(regime.formula, model.parameters))
            .end_array();
    }
    json.end_array();
}

std::string group_of(const Series& series) {
    return series.metric + (series.categories.empty() ? "" : ", ") + labels_text(series.categories);
}

/// Each node is its name, its parent, its series and whether that includes the nodes below.
void write_trees(JsonWriter& json, const Measurements& measurements) {
    json.begin_array();
    for (const auto& group : series_by_metric(measurements)) {
        const CallTree tree(measurements, group);
        json.begin_object().field("group", group_of(measurements.series[group.front()]));
        json.field("additive", tree.is_additive()).field("hasWhole", tree.has_whole()).key("nodes").begin_array();
        for (const auto& node : tree.nodes()) {
            json.begin_array().value(node.name).value(node.parent).value(node.series).value(node.inclusive).end_array();
        }
        json.end_array().end_object();
    }
    json.end_array();
}

std::string series_json(const Page& page, std::size_t index) {
    const auto& series = page.measurements->series[index];
    const auto& region = page.fitted->regions[index];
    const auto& model = region.model;
    JsonWriter json;
    json.begin_object().field("region", series.region).field("group", group_of(series)).field("metric", series.metric);
    write_samples(json.field("unit", series.unit).key("samples"), series);
    const auto [least, greatest] = analysis::extent_of(*page.measurements, series);
    json.field("least", least).field("greatest", greatest).field("variant", labels_text(series.categories));
    if (!model.error.empty()) {
        return json.field("error", model.error).end_object().text();
    }
    json.field("formula", to_string(model.formula, model.parameters));
    json.field("pointCount", model.point_count).field("sampleCount", model.sample_count);
    write_rounded(json.key("noise"), model.noise);
    write_rounded(json.key("fitError"), model.fit_error);
    const auto& [on_grid, alternatives, hour_rate] = page.explored.regions[index];
    write_predictions(json.key("grid"), on_grid);
    write_predictions(json.key("atTargets"), region.predictions);
    json.field("isRate", model.higher_is_better).field("hours", hour_rate.factor).field("work", hour_rate.work);
    if (auto runs = region.short_runs; !runs.empty()) {
        modeler::keep_evenly(runs, most_drawn_points);
        json.key("shortRuns").begin_array();
        for (const auto& run : runs) {
            json.begin_array().value(run.point);
            for (const double number : {run.value, run.low, run.high, run.last.progress}) {
                write_rounded(json, number);
            }
            json.end_array();
        }
        json.end_array().field("shortCount", region.short_runs.size());
    }
    write_doubts(json, region, alternatives);
    return std::move(json.end_object()).text();
}

}  // namespace

void write_models(JsonWriter& json, const Page& page) {
    const auto& measurements = *page.measurements;
    const auto count = page.fitted->regions.size();
    const auto& grid = page.explored.grid;
    std::vector<std::string> entries(count);
    analysis::for_each_index(count, [&](std::size_t i) { entries[i] = series_json(page, i); });

    json.begin_object().field("points", measurements.points).field("targets", page.fitted->targets);
    json.field("along", page.along).key("axes").begin_array();
    for (std::size_t i = 0; i < grid.axes.size(); ++i) {
        const auto& axis = grid.axes[i];
        json.begin_object().field("name", measurements.parameters[i]).field("focus", axis.focus);
        json.field("largest", axis.largest_measured);
        json.field("stops", axis.stops).field("nodes", axis.nodes).end_object();
    }
    write_trees(json.end_array().key("trees"), measurements);
    json.key("series").begin_array();
    for (const auto& entry : entries) {
        json.raw(entry);
    }
    json.end_array().end_object();
}

}  // namespace scalescout::report::html
