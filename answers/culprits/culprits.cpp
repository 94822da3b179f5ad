#include "answers/culprits/culprits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <map>
#include <set>

#include "answers/culprits/losses.hpp"
#include "base/option_name.hpp"
#include "base/order.hpp"
#include "base/text.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/time_metric.hpp"

namespace scalescout {
namespace {

// Judgements.
/// A suspect loses time with this probability, and enough to matter at the upper end of its interval.
constexpr double suspect_probability = 0.25;
constexpr std::size_t most_suspects = 3;
/// Where the regions that lose time are most of the run, a list of them all would say nothing.
constexpr std::size_t most_of_general_loss = 5;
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
    const auto name = !asked.empty() ? asked : time_metric(kinds).value_or(names.size() == 1 ? names[0] : "");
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

/// What would be one entry of the list.
struct Entry {
    /// Of `Losses`, the worst first.
    std::vector<std::size_t> units;
    Prediction loss;
};

/// A function stands in for its paths where it loses twice what those of them lose that are guilty by themselves.
std::vector<Entry> group_by_function(const Losses& losses) {
    std::vector<Entry> entries;
    for (const auto& function : losses.functions()) {
        auto guilty = function.paths;
        std::erase_if(guilty, [&](std::size_t unit) { return !losses.is_guilty(unit); });
        std::ranges::stable_sort(guilty, std::greater{}, [&](std::size_t unit) { return losses.measured_loss(unit); });
        double explained = 0;
        for (const auto unit : guilty) {
            explained += losses.measured_loss(unit);
        }
        if (function.sum && losses.is_guilty(*function.sum) && losses.measured_loss(*function.sum) > 2 * explained) {
            entries.push_back({{*function.sum}});
            continue;
        }
        for (const auto unit : function.paths) {
            if (!losses.is_guilty(unit) && !losses.growth(unit).courses.empty()) {
                entries.push_back({{unit}});
            }
        }
        if (!guilty.empty()) {
            entries.push_back({std::move(guilty)});
        }
    }
    return entries;
}

void add_losses(std::vector<Entry>& entries, const Losses& losses) {
    for (auto& [units, sum] : entries) {
        for (const auto unit : units) {
            const auto loss = losses.loss(unit);
            sum = {sum.value + loss.value, sum.low + loss.low, sum.high + loss.high};
        }
    }
    std::ranges::stable_sort(entries, std::greater{},
                             [](const Entry& one) { return std::pair(one.loss.value, one.loss.high); });
}

Culprit culprit_of(const Entry& entry, const Losses& losses, const Measurements& measured, double total) {
    const auto worst = entry.units[0];
    Culprit culprit{.lost = entry.loss.value,
                    .low = entry.loss.low,
                    .high = entry.loss.high,
                    .share = std::min(entry.loss.value / total, 1.0),
                    .probability = std::min(losses.growth(worst).exceeds(), 1.0),
                    .cause = losses.cause(worst)};
    for (const auto unit : entry.units) {
        for (const auto series : losses.paths(unit)) {
            culprit.paths.push_back(measured.series[series].region);
        }
    }
    culprit.region = culprit.paths.size() > 1 ? call_path(culprit.paths[0]).back() : culprit.paths[0];
    culprit.paths.resize(culprit.paths.size() > 1 ? culprit.paths.size() : 0);
    return culprit;
}

CulpritList list_of(const Losses& losses, const Measurements& measured, const CulpritOptions& options) {
    const auto [total, guilty_share] = losses.whole();
    auto entries = group_by_function(losses);
    add_losses(entries, losses);
    const double least_loss = options.least_share * total;
    // A loss far beyond the data is uncertain by orders of magnitude, so one matters if it well may reach the least:
    // halfway to the upper end of its interval, on a log scale.
    const auto matters = [&](const Entry& one) {
        return one.loss.value > 0 && std::sqrt(one.loss.value * one.loss.high) >= least_loss;
    };
    double lost = 0;
    double scattered = 0;
    for (const auto& one : entries) {
        lost += losses.growth(one.units[0]).exceeds() > 0.5 ? one.loss.value : 0;
        scattered += losses.is_guilty(one.units[0]) && !matters(one) ? one.loss.value : 0;
    }
    // Where small losses add up to most of the run, none is too small to name.
    const bool is_scattered = scattered > total / 2;
    CulpritList list{.total = total, .lost = std::min(lost / losses.overlap(), total)};
    const auto most = options.most.value_or(guilty_share > 0.5 || is_scattered ? most_of_general_loss : entries.size());
    for (const auto& one : entries) {
        const bool is_culprit =
            losses.is_guilty(one.units[0]) && (matters(one) || (is_scattered && one.loss.value > 0));
        if (is_culprit && list.culprits.size() == most) {
            ++list.omitted;
        } else if (is_culprit) {
            list.culprits.push_back(culprit_of(one, losses, measured, total));
            list.explained += one.loss.value / lost;
        } else if (list.suspects.size() < most_suspects && one.loss.high > least_loss &&
                   losses.growth(one.units[0]).exceeds() >= suspect_probability) {
            list.suspects.emplace_back(culprit_of(one, losses, measured, total)).next_run =
                losses.settling_run(one.units[0]);
        }
    }
    return list;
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
    if (!options.weak && options.scaling != "strong" &&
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
    const auto& name = measured.parameters[options.along];
    const auto value_of = [&](const Point& point) { return point[options.along]; };
    if (const double least = value_of(std::ranges::min(measured.points, {}, value_of));
        !(value_of(options.target) > least)) {
        throw InputError(
            fmt::format("no time is lost up to {}={}, where the measurements start. Give {} a larger value", name,
                        least, option_name("at")));
    }
    Culprits result{.options = options, .parameters = measured.parameters};
    for (const auto& group : series_by_metric(measured)) {
        const auto& first = measured.series[group[0]];
        if (first.metric != options.metric) {
            continue;
        }
        auto own = own_times(measured, group);
        auto warnings = std::move(own.warnings);
        const Losses losses(measured, group, std::move(own), options, fitted);
        if (!losses.has_line()) {
            warnings = {fmt::format("some variants are left out, since none of their runs differ in {} alone", name)};
        } else {
            result.lists.push_back(list_of(losses, measured, options));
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

Culprits find_culprits_unasked(const Measurements& measured, const Point& target, std::optional<std::size_t> named,
                               std::optional<bool> weak, double level, const FittedModels& fitted) try {
    const auto is_another = [&](const Series& series) { return series.region != measured.series[0].region; };
    if (std::ranges::none_of(measured.series, is_another)) {
        return {};
    }
    for (const auto along : modeler::order_by(target.size(), [&](std::size_t index) { return index != named; })) {
        const bool counts_cores = weak ? along == named : names_cores(measured.parameters[along]);
        if (counts_cores &&
            std::ranges::all_of(measured.points, [&](const Point& point) { return point[along] < target[along]; })) {
            if (!weak) {
                weak = measured_speedup(measured, metric_to_blame(measured, ""), along) < least_speedup;
            }
            return find_culprits(measured, {.along = along, .target = target, .weak = *weak, .level = level}, fitted);
        }
    }
    return {};
} catch (const InputError&) {
    return {};
}

}  // namespace scalescout
