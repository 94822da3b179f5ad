#include <fmt/format.h>

#include <algorithm>

#include "modeler/data/parameters.hpp"
#include "report/answers/answers.hpp"
#include "report/fit/fit_warnings.hpp"
#include "report/plots/figure.hpp"
#include "report/plots/model_lines.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

using answers::Contest;
using answers::ContestResult;

std::string winner_text(const Contest& contest, const answers::RankedSize& size) {
    return size.has_winner()          ? contest.names[size.standings[0].variant]
           : size.standings[0].failed ? "none"
                                      : "no clear difference";
}

Section contest_section(const Contest& contest, const ContestResult& result) {
    const auto& parameters = contest.model.parameters;
    Section section{.title = series_name(contest.model, false) + ": " + metric_text(contest.model)};
    auto& [columns, rows] = section.table;
    columns = {{"at"}, {""}, {"winner"}, {"best", Align::right}};
    const auto first_variant = columns.size();
    for (const auto& name : contest.names) {
        columns.push_back({name, Align::right});
    }
    for (const auto& size : contest.sizes) {
        const auto& best = size.standings[0];
        auto& row = rows.emplace_back();
        row = {point_text(parameters, size.at), size.measured ? "" : "predicted", winner_text(contest, size),
               best.failed ? "-" : rounded_text(best.predicted.value)};
        row.resize(columns.size());
        for (const auto& one : size.standings) {
            row[first_variant + one.variant] = one.failed ? "failed"
                                               : &one == &best
                                                   ? "1"
                                                   : ratio_text(one.ratio.value, one.ratio.low, one.ratio.high);
        }
    }
    section.table.drop_empty_columns();
    for (const auto& [before, after, at, low, high, beyond_data] : contest.crossovers) {
        const auto held = values_text(parameters, at, result.along);
        section.notes.push_back(fmt::format("{} is better up to {}={} ({}{}), and {} beyond{}.", contest.names[before],
                                            parameters[result.along], rounded_text(at[result.along]),
                                            interval_text(low, high), beyond_data ? ", predicted" : "",
                                            contest.names[after], held.empty() ? "" : ", at " + held));
    }
    return section;
}

void write_contest(JsonWriter& json, const Contest& contest, const ContestResult& result) {
    const auto& parameters = contest.model.parameters;
    write_identity(json.begin_object(), contest.model);
    json.field("higher_is_better", contest.model.higher_is_better).key("sizes").begin_array();
    for (const auto& size : contest.sizes) {
        write_point(json.begin_object().key("at"), parameters, size.at);
        json.field("measured", size.measured);
        json.field("winner", size.has_winner() ? std::optional{winner_text(contest, size)} : std::nullopt);
        json.key("variants").begin_array();
        for (const auto& [variant, predicted, ratio, clearly_worse, failed] : size.standings) {
            json.begin_object().field("name", contest.names[variant]).field("failed", failed);
            if (!failed) {
                write_prediction(json, predicted);
                json.field("ratio", ratio.value).field("ratio_low", ratio.low).field("ratio_high", ratio.high);
            }
            json.field("clearly_worse", clearly_worse).end_object();
        }
        json.end_array().end_object();
    }
    json.end_array().key("crossovers").begin_array();
    for (const auto& [before, after, at, low, high, beyond_data] : contest.crossovers) {
        json.begin_object().field("before", contest.names[before]).field("after", contest.names[after]);
        write_point(json.field("parameter", parameters[result.along]).key("at"), parameters, at);
        json.field("low", low).field("high", high).field("beyond_data", beyond_data).end_object();
    }
    json.end_array().end_object();
}

/// The variants, and their cost over that of the first.
void add_contest_charts(std::vector<LineChart>& charts, const Contest& contest, const ContestResult& result,
                        const Measurements& measurements) {
    const auto along = result.along;
    const auto& options = result.options;
    const auto& base = contest.variants.front();
    const auto line = chosen_slice(measurements, measurements.series[base.series[0]], along, options.at);
    analysis::Sweep sweep{line.held, along, line.samples.front().first, line.samples.back().first};
    for (const auto& point : options.at) {
        sweep.last = std::max(sweep.last, point[along]);
    }
    for (const auto& crossover : contest.crossovers) {
        sweep.last = sweep.at(crossover.at[along]) == crossover.at ? std::max(sweep.last, crossover.high) : sweep.last;
    }
    const auto held = values_text(measurements.parameters, line.held, along);
    LineChart values{.title = series_name(contest.model, false) + (held.empty() ? "" : ", " + held),
                     .x = {parameter_title(measurements, along)},
                     .y = {metric_text(contest.model)}};
    LineChart ratios{.x = values.x, .y = {"cost over that of " + contest.names[0]}};
    for (std::size_t index = 0; index < std::min(contest.variants.size(), most_figure_series); ++index) {
        const auto& variant = contest.variants[index];
        PlotSlice slice{line.held};
        for (const auto& [point, mean] : variant.means) {
            if (sweep.at(point[along]) == point) {
                slice.samples.emplace_back(point[along], mean.value);
            }
        }
        if (slice.samples.empty()) {
            continue;
        }
        const auto failure = variant.barrier(sweep.at(slice.samples.front().first), along);
        const double last = failure ? slice.samples.back().first : sweep.last;
        add_model_lines(
            values, contest.names[index], slice, along,
            [&](const Point& point) { return variant.total.predict(point, options.level); }, sweep.first, last);
        const auto ratio_at = [&](const Point& point) {
            const auto ratio = analysis::ratio_of(analysis::difference_of(analysis::log_cost(variant.total, point),
                                                                          analysis::log_cost(base.total, point)),
                                                  0, options.level);
            return index == 0 ? Prediction{1, NAN, NAN} : Prediction{ratio.value, ratio.low, ratio.high};
        };
        add_model_lines(ratios, contest.names[index], slice, along, ratio_at, sweep.first, last);
        ratios.lines.pop_back();  // The marks are not ratios.
    }
    if (std::ranges::any_of(values.lines, &ChartLine::dashed)) {
        values.lines.push_back(prediction_key(options.level, Marks::none));
    }
    charts.insert(charts.end(), {std::move(values), std::move(ratios)});
}

}  // namespace

Document contest_document(const ContestResult& result, const Evidence& evidence) {
    Document document{.warnings =
                          concatenated({evidence.warnings, result.warnings,
                                        doubts_about(evidence.measurements, evidence.models, result.reliance)})};
    JsonWriter json;
    json.begin_result(document.warnings).field("parameters", evidence.measurements.parameters);
    json.field("by", result.options.by).field("level", result.options.level).key("models").begin_array();
    for (const auto& contest : result.contests) {
        document.sections.push_back(contest_section(contest, result));
        write_contest(json, contest, result);
        if (document.charts.size() < most_figure_panels) {
            add_contest_charts(document.charts, contest, result, evidence.measurements);
        }
    }
    document.json = json.end_array().end_object().text() + '\n';
    return document;
}

}  // namespace scalescout::report
