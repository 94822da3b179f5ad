#include "answers/culprits/culprits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "answers/culprits/losses.hpp"
#include "base/option_name.hpp"
#include "base/order.hpp"
#include "base/text.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/courses.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/profile.hpp"
#include "modeler/data/time_metric.hpp"

namespace scalescout {
namespace {

// Judgements.
/// Offsets that all regions share are worth a warning from this ratio on.
constexpr double notable_offsets = 1.25;
/// Under strong scaling, a run gets faster by more than this over the measured values.
constexpr double least_speedup = 1.25;

/// A profile's time is that of the mean rank, rather than an extreme or the sum.
std::string metric_to_blame(const Measurements& measured, const std::string& asked) {
    Measurements kinds;
    std::vector<std::string> names;
    for (const auto& series : measured.series) {
        if (std::ranges::count(names, series.metric) == 0) {
            names.push_back(series.metric);
            if (is_additive(series)) {
                kinds.series.push_back({.metric = series.metric, .unit = series.unit});
            }
        }
    }
    if (names.empty()) {
        throw InputError("there are no measurements to blame. Measure three values of the parameter or more");
    }
    auto name = !asked.empty() ? asked : time_metric(kinds).value_or(names.size() == 1 ? names[0] : "");
    // Beside a profile, a study's log has the time of the whole run.
    if (const auto own = std::ranges::find_if(measured.series, is_self_cost);
        asked.empty() && own != measured.series.end() &&
        std::ranges::all_of(measured.series,
                            [&](const Series& series) { return series.metric != name || series.region == "main"; })) {
        name = own->metric;
    }
    const auto found = find_name(names, name);
    if (found == std::string::npos) {
        throw InputError(fmt::format("{}. Name one of {} with {}",
                                     asked.empty() ? "no metric is a time" : "there is no metric " + in_quotes(asked),
                                     name_list(names), option_name("metric")));
    }
    if (modeler::higher_is_better(*std::ranges::find(measured.series, names[found], &Series::metric))) {
        throw InputError(fmt::format("{} is a rate, and only a time can be lost. Name one with {}",
                                     in_quotes(names[found]), option_name("metric")));
    }
    return names[found];
}

/// The whole run's time at the smallest value over that at the largest, where the other parameters are alike.
double measured_speedup(const Measurements& measured, const std::string& metric, std::size_t along) {
    for (const auto& group : series_by_metric(measured)) {
        if (measured.series[group[0]].metric != metric) {
            continue;
        }
        const auto parts = CallTree(measured, group).parts();
        std::vector<bool> is_measured(measured.points.size());
        for (const auto part : parts) {
            for (const auto& sample : measured.series[part].samples) {
                is_measured[sample.point] = true;
            }
        }
        std::map<Point, std::uint32_t> points;
        for (std::uint32_t point = 0; point < is_measured.size(); ++point) {
            if (is_measured[point]) {
                auto key = measured.points[point];
                std::ranges::rotate(key, key.begin() + static_cast<std::ptrdiff_t>(along) + 1);
                points[key] = point;
            }
        }
        const auto is_alike = [&](const auto& entry) {
            return std::equal(entry.first.begin(), entry.first.end() - 1, points.rbegin()->first.begin());
        };
        if (points.empty()) {
            return NAN;
        }
        return analysis::total_at(measured, parts, std::ranges::find_if(points, is_alike)->second) /
               analysis::total_at(measured, parts, points.rbegin()->second);
    }
    return NAN;
}

void warn_of_study(const Measurements& measured, Culprits& result) {
    const auto& options = result.options;
    const auto& name = measured.parameters[options.along];
    if (!options.weak && !options.ideal && options.scaling != "strong" &&
        measured_speedup(measured, options.metric, options.along) < least_speedup) {
        result.warnings.push_back(fmt::format(
            "the run hardly gets faster with {0}. If the work grows with {0}, pass {1}", name, option_name("weak")));
    }
    std::set<double> values;
    for (const auto& run : measured.runs) {
        if (run.status == Status::timeout) {
            values.insert(measured.points[run.point][options.along]);
        }
    }
    if (!values.empty()) {
        result.warnings.push_back(fmt::format("runs timed out at {}={}, and no region can be blamed for those", name,
                                              fmt::join(values, ", ")));
    }
}

}  // namespace

Culprits find_culprits(const Measurements& measured, CulpritOptions options, const FittedModels& fitted) {
    if (!std::ranges::all_of(options.target, [](double value) { return value >= 0 && std::isfinite(value); })) {
        throw InputError("the values of the target must be finite and not negative");
    }
    options.metric = metric_to_blame(measured, options.metric);
    if (count_short_runs(measured) > 0 && std::ranges::all_of(measured.series, [&](const Series& series) {
            return series.metric != options.metric || series.samples.empty();
        })) {
        throw InputError("every run was stopped early, and only whole runs show which region loses time. Let some end");
    }
    const auto& name = measured.parameters[options.along];
    const auto value_of = [&](const Point& point) { return point[options.along]; };
    if (const double least = value_of(std::ranges::min(measured.points, {}, value_of));
        !(value_of(options.target) > least)) {
        throw InputError(
            fmt::format("no time is lost up to {}={}, where the measurements start. Give {} a larger value", name,
                        least, option_name("at")));
    }
    // Whatever its name, a parameter along which the run gets faster counts processors.
    if (!options.ideal && !options.weak && options.scaling != "strong" && !names_cores(name) &&
        !(measured_speedup(measured, options.metric, options.along) > least_speedup)) {
        options.ideal = {fmt::format("{0} * log2({0})", name),
                         [along = options.along](auto at) { return at[along] * std::log2(std::max(at[along], 2.0)); }};
    }
    if (options.ideal &&
        !(std::isfinite(options.ideal->function(options.target)) && options.ideal->function(options.target) > 0)) {
        throw InputError(fmt::format("the ideal {} is no positive number at the target. Give {} a growth such as {}",
                                     in_quotes(options.ideal->text), option_name("ideal"), name));
    }
    ModelCache models(measured, options.fit_options, fitted);
    Culprits result{.options = options, .parameters = measured.parameters};
    for (const auto& group : series_by_metric(measured)) {
        const auto& first = measured.series[group[0]];
        if (first.metric != options.metric) {
            continue;
        }
        auto own = own_times(measured, group);
        auto warnings = std::move(own.warnings);
        const Losses losses(measured, group, std::move(own), options, models);
        if (!losses.has_line()) {
            warnings = {fmt::format("some variants are left out, since none of their runs differ in {} alone", name)};
        } else {
            result.lists.push_back(list_culprits(losses, measured, group, options));
            result.lists.back().categories = first.categories;
            result.unit = first.unit;
        }
        if (losses.shared_offsets() > notable_offsets) {
            warnings.push_back(
                fmt::format("all regions vary together by {:.0f}%, with no clear trend. That was put down to the "
                            "allocations, and is in no region's loss",
                            100 * (losses.shared_offsets() - 1)));
        }
        std::ranges::copy_if(warnings, std::back_inserter(result.warnings),
                             [&](const auto& warning) { return std::ranges::count(result.warnings, warning) == 0; });
    }
    if (result.lists.empty()) {
        throw InputError(
            fmt::format("no two runs differ in {0} alone, so nothing shows how regions scale. Measure "
                        "three values of {0} or more, with the other parameters alike",
                        name));
    }
    warn_of_study(measured, result);
    return result;
}

Culprits find_culprits_unasked(const Measurements& measured, CulpritOptions options, std::optional<std::size_t> named,
                               std::optional<bool> weak, const FittedModels& fitted) try {
    const auto is_another = [&](const Series& series) { return series.region != measured.series[0].region; };
    if (std::ranges::none_of(measured.series, is_another)) {
        return {};
    }
    const bool is_profile = std::ranges::any_of(measured.series, is_self_cost);
    const auto& target = options.target;
    for (const auto along : modeler::order_by(target.size(), [&](std::size_t index) {
             return std::pair(index != named, !names_cores(measured.parameters[index]));
         })) {
        const bool counts_cores = weak ? along == named : names_cores(measured.parameters[along]);
        if ((counts_cores || is_profile) &&
            std::ranges::all_of(measured.points, [&](const Point& point) { return point[along] < target[along]; })) {
            options.along = along;
            options.weak =
                counts_cores &&
                (weak ? *weak : measured_speedup(measured, metric_to_blame(measured, ""), along) < least_speedup);
            return find_culprits(measured, options, fitted);
        }
    }
    return {};
} catch (const InputError&) {
    return {};
}

}  // namespace scalescout
