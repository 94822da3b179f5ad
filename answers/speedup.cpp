#include "answers/speedup.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <functional>
#include <set>

#include "answers/cores.hpp"
#include "answers/reliability.hpp"
#include "answers/workload.hpp"
#include "base/option_name.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/time_metric.hpp"

namespace scalescout::answers {
namespace {

constexpr double seconds_per_hour = 3600;
/// As many as a figure has colours that are easy to tell apart.
constexpr std::size_t usual_shown_regions = 8;

/// The values of `along` that get a row, for each line. A line is a point whose value of `along` is 0.
using SpeedupLines = std::map<Point, std::set<double>>;

std::string only_varied(const Measurements& measurements) {
    const auto constants = constant_values(measurements);
    const auto varies = [](double constant) { return std::isnan(constant); };
    if (constants.size() == 1) {
        return measurements.parameters[0];
    }
    if (std::ranges::count_if(constants, varies) != 1) {
        throw InputError(fmt::format("say with {} which parameter counts the nodes or processes. Choose from: ",
                                     option_name("along")) +
                         name_list(measurements.parameters));
    }
    return measurements.parameters[std::ranges::find_if(constants, varies) - constants.begin()];
}

bool lies_on(const Point& wanted, const Point& line, std::size_t along) {
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (i != along && !std::isnan(wanted[i]) && wanted[i] != line[i]) {
            return false;
        }
    }
    return true;
}

SpeedupLines lines_of(const Subject& subject, const Measurements& measurements, const std::vector<Point>& at,
                      std::size_t along) {
    SpeedupLines measured;
    for (const auto& point : subject.points()) {
        if (point[along] > 0 && (subject.estimated.contains(point) || subject.means.at(point).value > 0)) {
            measured[with_value(point, along, 0)].insert(point[along]);
        }
    }
    const auto constants = constant_values(measurements);
    SpeedupLines lines;
    for (const auto& wanted : at.empty() ? std::vector(1, Point(constants.size(), NAN)) : at) {
        auto named = with_value(wanted, along, 0);
        std::ranges::transform(named, constants, named.begin(),
                               [](double a, double b) { return std::isnan(a) ? b : a; });
        // A line that is named in full need not have been measured.
        if (!measured.empty() && std::ranges::none_of(named, [](double value) { return std::isnan(value); }) &&
            !measured.contains(named)) {
            const auto values = subject.values_of(measurements, along);
            lines[named].insert(std::ranges::upper_bound(values, 0.0), values.end());
        }
        for (const auto& [line, values] : measured) {
            if (lies_on(wanted, line, along) && (values.size() > 1 || line == named)) {
                lines[line].insert(values.begin(), values.end());
            }
        }
    }
    for (auto& [line, values] : lines) {
        for (const auto& wanted : at) {
            if (wanted[along] > 0 && lies_on(wanted, line, along)) {
                values.insert(wanted[along]);
            }
        }
    }
    std::erase_if(lines, [](const auto& line) { return line.second.size() < 2; });
    return lines;
}

Estimate times(double factor, const Estimate& estimate) {
    return {factor * estimate.value, factor * estimate.low, factor * estimate.high};
}

Estimate over(double numerator, const Estimate& estimate) {
    return {numerator / estimate.value, numerator / estimate.high, numerator / estimate.low};
}

// With the cost t, which is the time or the reciprocal of a rate, and the reference (p0, t0):
//
//     strong: speed-up = t0 / t,          efficiency = speed-up * p0 / p
//     weak:   speed-up = t0 / t * p / p0, efficiency = t0 / t
void fill_in(SpeedupSeries& series, const SpeedupResult& result, const CoreCount& cores) {
    const auto cost_of = [&](const SpeedupRow& row) {
        return series.model.higher_is_better ? over(1, row.value) : row.value;
    };
    const auto& reference = series.rows[series.reference];
    for (auto& row : series.rows) {
        const double scale = row.at[result.along] / reference.at[result.along];
        const auto gain = &row == &reference ? Estimate{1} : over(cost_of(reference).value, cost_of(row));
        row.speedup = result.options.weak ? times(scale, gain) : gain;
        row.efficiency = times(1 / scale, row.speedup);
        row.core_hours = times(cores.at(row.at) * series.hour_rate.factor, cost_of(row));
    }
}

/// The largest size that is efficient enough and faster than the smaller ones. A predicted one must be so at the bad
/// end of its interval, and none lies past a failure.
void recommend(SpeedupSeries& series, const SpeedupResult& result, const std::optional<Barrier>& failure) {
    const auto& rows = series.rows;
    const auto size_of = [&](const SpeedupRow& row) { return row.at[result.along]; };
    const auto barred = [&](const SpeedupRow& row) { return failure && size_of(row) >= failure->value; };
    const auto surely = [](const Estimate& estimate) { return std::fmin(estimate.value, estimate.low); };
    const double least = result.options.efficiency;
    series.recommended = series.reference;
    for (auto index = series.reference + 1; index < rows.size() && !barred(rows[index]); ++index) {
        if (surely(rows[index].efficiency) >= least &&
            rows[index].speedup.value > rows[series.recommended].speedup.value) {
            series.recommended = index;
        }
    }
    const auto* next = series.recommended + 1 < rows.size() ? &rows[series.recommended + 1] : nullptr;
    if (failure && (next == nullptr || barred(*next))) {
        series.reason = "still efficient, but " + failure->text;
    } else if (next == nullptr) {
        series.reason = rows.back().measured ? "still efficient at the largest measured"
                                             : "still efficient at the largest size asked for, by prediction";
    } else if (surely(next->efficiency) >= least) {
        series.reason = fmt::format("{}={} is no faster", result.options.along, size_of(*next));
    } else {
        const bool in_doubt = next->efficiency.value >= least;
        const double percent = 100 * (in_doubt ? next->efficiency.low : next->efficiency.value);
        const int decimals = std::round(percent) >= 100 * least ? 1 : 0;
        const auto choice = series.recommended == series.reference
                                ? fmt::format("since none larger is known to be {:g}% efficient", 100 * least)
                                : fmt::format("the largest with at least {:g}% efficiency", 100 * least);
        series.reason = fmt::format("{}; at {}={} it {} {:.{}f}%", choice, result.options.along, size_of(*next),
                                    in_doubt ? "may be as low as" : "is", percent, decimals);
    }
}

std::vector<SpeedupSeries> series_of(const Subject& subject, const Measurements& measurements,
                                     std::span<const Model> models, const SpeedupResult& result,
                                     const HourRate& hour_rate, const CoreCount& cores) {
    const auto counts = modeler::count_runs(measurements, subject.series, models);
    std::vector<SpeedupSeries> all;
    for (const auto& [line, values] : lines_of(subject, measurements, result.options.at, result.along)) {
        auto& series = all.emplace_back(SpeedupSeries{.model = subject.model, .hour_rate = hour_rate});
        for (const double value : values) {
            auto& row = series.rows.emplace_back(SpeedupRow{.at = with_value(line, result.along, value)});
            const auto found = subject.means.find(row.at);
            row.measured = found != subject.means.end();
            if (row.measured) {
                row.value = {found->second.value};
            } else {
                const auto prediction = subject.total.predict(row.at, result.options.level);
                row.value = {prediction.value, prediction.low, prediction.high};
            }
        }
        const auto first = std::ranges::find_if(series.rows, &SpeedupRow::measured);
        series.reference = first == series.rows.end() ? 0 : first - series.rows.begin();
        fill_in(series, result, cores);
        recommend(series, result, barrier_of(subject, counts, series.rows[series.reference].at, result.along));
        series.may_be_weak = !result.options.weak && may_scale_weakly(subject, line, result.along);
    }
    return all;
}

/// For each series of the measurements, whether people are shown it: the region that holds all others, if there is
/// one, or else the costliest.
std::vector<bool> leading_series(const Measurements& measurements, const std::vector<Subject>& subjects,
                                 std::optional<std::size_t> top) {
    std::vector<double> costs(measurements.series.size(), -HUGE_VAL);
    for (const auto& subject : subjects) {
        const double last = subject.means.empty() ? 0 : subject.means.rbegin()->second.value;
        costs[subject.series.front()] = subject.model.higher_is_better ? -last : last;
    }
    std::vector<bool> leading(costs.size());
    for (auto group : series_by_metric(measurements)) {
        if (const CallTree tree(measurements, group); !top && tree.parts().size() == 1) {
            group = tree.parts();
        }
        std::ranges::stable_sort(group, std::greater{}, [&](std::size_t index) { return costs[index]; });
        group.resize(std::min(group.size(), top.value_or(usual_shown_regions)));
        std::ranges::for_each(group, [&](std::size_t index) { leading[index] = true; });
    }
    return leading;
}

void add_reliance(Reliance& reliance, const Subject& subject, const SpeedupSeries& series) {
    for (const auto part : subject.series) {
        auto& points = reliance[part];
        for (const auto& row : series.rows) {
            if (!row.measured) {
                points.push_back(row.at);
            }
        }
    }
}

void warn_of_costs(SpeedupResult& result, const CoreCount& cores) {
    const auto& options = result.options;
    if (std::ranges::all_of(result.series, [](const auto& series) { return std::isnan(series.hour_rate.factor); })) {
        if (options.runs || !options.cores.empty()) {
            result.warnings.emplace_back(
                "there are no core-hours: they take a time, or a rate in a unit such as ns/day");
        }
    } else if (!cores.doubt().empty()) {
        result.warnings.push_back(cores.doubt());
    }
}

}  // namespace

HourRate hour_rate_of(const Model& model, const std::optional<std::string>& time_metric) {
    if (!model.higher_is_better) {
        return {seconds_in(model, time_metric).value_or(NAN) / seconds_per_hour};
    }
    const auto sides = split(model.unit, "/");
    const auto seconds = sides.size() == 2 ? conversion(sides[1], "s") : std::nullopt;
    return seconds ? HourRate{*seconds / seconds_per_hour, std::string(sides[0])} : HourRate{};
}

SpeedupResult speedup(const Measurements& measurements, std::span<const Model> models, SpeedupOptions options) {
    options.along = options.along.empty() ? only_varied(measurements) : options.along;
    SpeedupResult result{.options = options,
                         .parameters = measurements.parameters,
                         .along = parameter_index("along", options.along, measurements.parameters)};
    result.along_unit = parameter_unit(measurements, result.along);
    const CoreCount cores(options.cores, measurements.parameters, result.along);
    const auto time = time_metric(measurements);
    auto subjects = subjects_of(measurements, models, options.total, result.warnings);
    if (!options.weak) {
        prefer_work_done(subjects, measurements, result.along, result.warnings);
    }
    const auto has_speed = [&](const Subject& one) {
        return one.model.higher_is_better || seconds_in(one.model, time);
    };
    if (std::ranges::any_of(subjects, has_speed)) {
        std::erase_if(subjects, std::not_fn(has_speed));
    }
    for (const auto& subject : subjects) {
        require_direction(subject, measurements, result.along);
    }
    const auto leading = leading_series(measurements, subjects, options.top);
    const auto is_shown = [&](const Subject& subject) { return options.total || leading[subject.series.front()]; };
    if (options.top) {
        std::erase_if(subjects, std::not_fn(is_shown));
    }

    std::vector<std::vector<SpeedupSeries>> tables(subjects.size());
    analysis::for_each_index(subjects.size(), [&](std::size_t index) {
        tables[index] =
            series_of(subjects[index], measurements, models, result, hour_rate_of(subjects[index].model, time), cores);
    });
    std::vector<std::string> left_out;
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        if (tables[index].empty()) {
            left_out.push_back(subjects[index].model.region);
        }
        for (auto& series : tables[index]) {
            series.shown = is_shown(subjects[index]);
            if (series.shown) {
                add_reliance(result.reliance, subjects[index], series);
            }
            result.series.push_back(std::move(series));
        }
    }
    const auto need =
        fmt::format("positive values at two values of {}, with the other parameters the same", options.along);
    if (result.series.empty()) {
        throw InputError(fmt::format("a speed-up takes {}. Give those with {}, or if they follow {}, pass {} {}", need,
                                     option_name("at"), options.along, option_name("params"), options.along));
    }
    if (!left_out.empty()) {
        result.warnings.push_back(fmt::format("left out, since a speed-up takes {}: {}", need, name_list(left_out)));
    }
    // Some regions of any code gain nothing from more processors, but not all of them.
    if (std::ranges::all_of(result.series, &SpeedupSeries::may_be_weak)) {
        const auto question = weak_scaling_question(options.along);
        result.warnings.push_back(question);
        for (auto& series : result.series) {
            series.reason = "but only if the work is fixed: " + question;
        }
    }
    warn_of_costs(result, cores);
    return result;
}

}  // namespace scalescout::answers
