#include "answers/culprits/losses.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

#include "base/order.hpp"
#include "base/parallel.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/profile.hpp"
#include "modeler/data/repetitions.hpp"

namespace scalescout {
namespace {

/// So at most one culprit in ten is expected to be innocent.
constexpr double guilty_probability = 0.9;
/// A run that is to settle a doubt must have this many standard deviations to spare.
constexpr double settling_margin = 2;
/// As data leaves the caches, linear work gets dearer by up to about this factor over an ideal that rises.
constexpr double cache_slowdown = 2;
/// Growth that had not reached this factor at half the size is a jump, and must be as large again.
constexpr double least_earlier_rise = 1.2;
/// No model is believed that outgrows the ideal although the last doubling fell to this share of it.
constexpr double least_pace = 0.8;
/// Of a region whose growth the caches may explain.
constexpr double doubtful_probability = 0.5;
/// Calls that grow with the processes, or a model that is sure of a loss, multiply the screen's odds of guilt by this.
constexpr double further_odds = 20;
/// Among a profiler's paths, or more regions than this, only so many get a model: first those that may be guilty, and
/// then those with this share of the largest run.
constexpr std::size_t most_models = 2000;
constexpr double notable_share = 0.001;

analysis::GrowthScreen screen_for(const CulpritOptions& options) {
    if (options.ideal) {
        return {options.along, options.ideal->function, options.target};
    }
    const double power = (options.weak ? 0 : -1) + (options.scaling == "strong" ? 1 : 0);
    return {options.along, [power, along = options.along](auto point) { return std::pow(point[along], power); },
            options.target};
}

/// The own time of a region, given the prediction for it and for each series inside it.
Prediction own_part(const Prediction& all, std::span<const std::size_t> inside, const auto& value_of) {
    double share = 1;
    for (const auto part : inside) {
        share -= value_of(part) / all.value;
    }
    share = std::fmax(share, 0);
    return {share * all.value, share * all.low, share * all.high};
}

/// A region's value, and at least the sum of those inside it. Where the nesting is only guessed, its model is not.
template <class ValueOf>
double with_parts(std::size_t series, const std::vector<std::vector<std::size_t>>& inside, const ValueOf& value_of) {
    double parts = 0;
    for (const auto part : inside[series]) {
        parts += with_parts(part, inside, value_of);
    }
    return std::max(value_of(series), parts);
}

}  // namespace

Losses::Losses(const Measurements& measured, std::span<const std::size_t> series, OwnTimes own,
               const CulpritOptions& options, ModelCache& models)
    : measured_(measured),
      models_(models),
      causes_(measured, series, options.scaling == "max"),
      screen_(screen_for(options)),
      overlap_(own.overlap),
      outermost_(std::move(own.outermost)),
      inside_(measured.series.size()),
      forecasts_(measured.series.size()) {
    add_units(std::move(own.regions));
    screening_ = analysis::screen_growth(units_, screen_);
    for (std::size_t unit = 0; unit < path_count_; ++unit) {
        largest_run_ += this->measured(unit);
    }
    const bool are_pooled = add_forecasts(models, options);
    ideals_.resize(units_.size());
    guilts_.resize(units_.size());
    analysis::for_each_index(units_.size(), [&](std::size_t unit) {
        ideals_[unit] = ideal(unit);
        guilts_[unit] = weigh_guilt(unit);
    });
    if (are_pooled) {
        pool_tiny_paths(models, options);
    }
}

void Losses::add_units(std::vector<OwnTime> regions) {
    path_count_ = regions.size();
    std::map<std::pair<std::string_view, std::string_view>, Function> by_name;
    for (auto& [series, function, observations, inside] : regions) {
        inside_[series] = std::move(inside);
        const auto& own = measured_.series[series];
        const auto owner = is_self_cost(own) ? frame_of(owner_in(call_path(own.region))) : Frame{function};
        by_name[{owner.name, owner.file}].paths.push_back(units_.size());
        units_.push_back(std::move(observations));
        paths_.push_back({series});
    }
    for (auto& [name, function] : by_name) {
        if (function.paths.size() > 1) {
            // The sum has the points of its first path.
            std::ranges::stable_sort(function.paths, std::greater{}, [&](std::size_t unit) {
                return std::pair(units_[unit].size(), units_[unit].means.back());
            });
            auto sum = units_[function.paths[0]];
            auto paths = paths_[function.paths[0]];
            for (const auto unit : std::span(function.paths).subspan(1)) {
                add_observations(sum, units_[unit], 1);
                paths.push_back(paths_[unit][0]);
            }
            function.sum = units_.size();
            units_.push_back(std::move(sum));
            paths_.push_back(std::move(paths));
        }
        functions_.push_back(std::move(function));
    }
}

std::vector<std::size_t> Losses::notable_series() const {
    std::vector<bool> is_doubted(path_count_);
    std::vector<std::size_t> units;
    for (const auto& [paths, sum] : functions_) {
        for (const auto unit : paths) {
            is_doubted[unit] = !growth(unit).courses.empty() || excess_of_calls(unit) > cache_slowdown ||
                               (sum && growth(*sum).exceeds() > doubtful_probability);
            units.push_back(unit);
        }
    }
    std::erase_if(units, [&](auto unit) { return !is_doubted[unit] && is_tiny(unit); });
    std::ranges::stable_sort(units, std::greater{}, [&](std::size_t unit) {
        return std::pair<bool, double>(is_doubted[unit], measured(unit));
    });
    units.resize(std::min(units.size(), most_models));
    std::ranges::transform(units, units.begin(), [&](std::size_t unit) { return paths_[unit][0]; });
    return units;
}

bool Losses::add_forecasts(ModelCache& models, const CulpritOptions& options) {
    const auto& first = measured_.series[paths_[0][0]];
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < measured_.series.size(); ++index) {
        if (measured_.series[index].metric == first.metric) {
            chosen.push_back(index);
        }
    }
    const bool is_flat = std::ranges::all_of(inside_, [](const auto& parts) { return parts.empty(); });
    const bool are_pooled = is_flat && (is_self_cost(first) || chosen.size() > most_models);
    if (are_pooled) {
        chosen = notable_series();
    }
    models.fit(chosen);
    analysis::for_each_index(chosen.size(), [&](std::size_t index) {
        if (const auto* model = models[chosen[index]]; model->posterior && model->categories == first.categories) {
            forecasts_[chosen[index]] = {model, 1, model->predict(options.target, options.level)};
        }
    });
    return are_pooled;
}

// Most of a profile's paths are too small to show a law, but their sum has one.
void Losses::pool_tiny_paths(ModelCache& models, const CulpritOptions& options) {
    const auto& first = measured_.series[paths_[0][0]];
    std::map<std::uint32_t, double> sums;
    std::vector<std::size_t> small;
    double whole = 0;
    for (std::size_t unit = 0; unit < path_count_; ++unit) {
        if (forecasts_[paths_[unit][0]].model == nullptr || (is_tiny(unit) && guilt(unit) < doubtful_probability)) {
            small.push_back(unit);
            whole += measured(unit);
            for (std::size_t at = 0; at < units_[unit].size(); ++at) {
                sums[units_[unit].points[at]] += units_[unit].means[at];
            }
        }
    }
    std::ranges::for_each(small, [&](std::size_t unit) { forecasts_[paths_[unit][0]] = {}; });
    if (whole > 0) {
        Series rest{.metric = first.metric, .unit = first.unit, .sample_period = first.sample_period};
        std::ranges::transform(sums, std::back_inserter(rest.samples),
                               [](auto sum) { return Sample{sum.first, sum.second}; });
        const auto& model = models.fit(rest);
        const auto all = model.predict(options.target, options.level);
        for (const auto unit : small) {
            const double share = measured(unit) / whole;
            forecasts_[paths_[unit][0]] = {&model, share, {share * all.value, share * all.low, share * all.high}};
        }
    }
}

double Losses::value_at(std::size_t series, const Point& point) const {
    const auto& forecast = forecasts_[series];
    return forecast.model != nullptr ? forecast.share * forecast.model->predict(point).value : 0;
}

double Losses::excess_of_calls(std::size_t unit) const {
    const auto& visits = causes_.visits(paths_[unit][0]);
    double best = INFINITY;
    double level = 0;
    for (const auto at : std::span(growth(unit).line).first(visits.empty() ? 0 : growth(unit).line.size())) {
        level = analysis::total_at(measured_, visits, units_[unit].points[at]) /
                (ideal_rises(unit) ? screen_.bound(units_[unit].at(at)) : 1);
        best = level > 0 ? std::min(best, level) : best;
    }
    return level / best;
}

/// Whether they have done so, and their model is sure that they go on.
bool Losses::calls_outgrow(std::size_t unit) const {
    if (paths_[unit].size() > 1 || !(excess_of_calls(unit) > cache_slowdown)) {
        return false;
    }
    const auto* model = models_[causes_.visits(paths_[unit][0])[0]];
    const auto end = measured_.points[units_[unit].points[last(unit)]];
    const auto further = with_value(end, screen_.parameter, screen_.target[screen_.parameter]);
    return model != nullptr &&
           model->predict(further).low >
               model->predict(end).value * std::max(screen_.bound(further) / screen_.bound(end), 1.0);
}

bool Losses::has_line() const {
    return std::ranges::any_of(screening_.growths, [](const auto& growth) { return !growth.line.empty(); });
}

bool Losses::is_guilty(std::size_t unit) const {
    return guilt(unit) >= guilty_probability;
}

std::size_t Losses::last(std::size_t unit) const {
    return growth(unit).line.empty() ? units_[unit].size() - 1 : growth(unit).line.back();
}

double Losses::measured(std::size_t unit) const {
    return std::max(units_[unit].means[last(unit)], 0.0);
}

bool Losses::ideal_rises(std::size_t unit) const {
    return !growth(unit).line.empty() && slowdown(unit).ideal > 1;
}

// Along a size, a rise to a plateau is the mark of a cache, unless the model is sure that it goes on, and a small rise
// may be. Counts know no caches, so there a term that outgrows the ideal convicts however small it still is. Among
// thousands of tiny paths some jump by chance, as when a buffer first fills, so those must have been steep at half the
// size too.
double Losses::weigh_guilt(std::size_t unit) const {
    const auto& known = growth(unit);
    const auto strengthened = [](double probability) {
        return further_odds * probability / ((further_odds * probability) + std::max(1 - probability, 0.0));
    };
    if (!ideal_rises(unit)) {
        return calls_outgrow(unit) ? strengthened(known.exceeds()) : std::min(known.exceeds(), 1.0);
    }
    const auto rise_at = [&](std::size_t at) {
        const double least = units_[unit].means[at] - modeler::resolution_at(units_[unit], at);
        return least / (best_level(unit) * screen_.bound(units_[unit].at(at)));
    };
    const double rise = rise_at(last(unit));
    const double earlier_rise = rise_at(last_up_to(unit, units_[unit].value(screen_.parameter, last(unit)) / 2));
    const bool is_sure = loss(unit).low > 0 && rise > least_pace * earlier_rise;
    if (is_tiny(unit) && !(is_sure && earlier_rise > cache_slowdown)) {
        return 0;
    }
    if (calls_outgrow(unit) || (is_sure && units_[unit].kind == modeler::MetricKind::count)) {
        return 1;
    }
    const bool is_steep = rise > (earlier_rise > least_earlier_rise ? 1 : cache_slowdown) * cache_slowdown;
    return std::min(is_sure ? strengthened(known.exceeds()) : known.rising, is_steep ? 1 : doubtful_probability);
}

bool Losses::is_tiny(std::size_t unit) const {
    return measured(unit) < notable_share * largest_run_;
}

std::size_t Losses::last_up_to(std::size_t unit, double value) const {
    auto found = growth(unit).line.front();
    for (const auto at : growth(unit).line) {
        found = units_[unit].value(screen_.parameter, at) <= value ? at : found;
    }
    return found;
}

Slowdown Losses::slowdown(std::size_t unit) const {
    const auto& observations = units_[unit];
    const auto first = growth(unit).line.front();
    const auto end = last(unit);
    return {observations.points[first], observations.points[end], std::max(observations.means[first], 0.0),
            observations.means[end], screen_.bound(observations.at(end)) / screen_.bound(observations.at(first))};
}

double Losses::measured_loss(std::size_t unit) const {
    const auto change = slowdown(unit);
    return change.after - (ideal_rises(unit) ? best_level(unit) * screen_.bound(units_[unit].at(last(unit)))
                                             : change.ideal * change.before);
}

// Small runs are mostly start-up, or too short to time. Without sampling, a path that is absent was not taken, which
// says nothing of its cost.
double Losses::best_level(std::size_t unit) const {
    const auto& observations = units_[unit];
    double level = INFINITY;
    for (const auto at : growth(unit).line) {
        if (observations.means[at] > 0 || measured_.series[paths_[unit][0]].sample_period > 0 || at == last(unit)) {
            const double most = std::max(observations.means[at], 0.0) + modeler::resolution_at(observations, at);
            level = std::min(level, most / screen_.bound(observations.at(at)));
        }
    }
    return level;
}

/// Parameters that rose with the line's are taken to go on doing so.
bool Losses::is_off_line(std::size_t unit) const {
    const auto& observations = units_[unit];
    const auto& line = growth(unit).line;
    return !line.empty() && std::ranges::any_of(observations.varied, [&](std::size_t axis) {
        const double value = observations.value(axis, line.back());
        return value == observations.value(axis, line.front()) && value != screen_.target[axis];
    });
}

double Losses::carried(std::size_t unit, std::size_t point) const {
    if (!is_off_line(unit)) {
        return 1;
    }
    const auto on_line = units_[unit].at(point);
    const auto moved = with_value(screen_.target, screen_.parameter, on_line[screen_.parameter]);
    double before = 0;
    double after = 0;
    for (const auto path : paths_[unit]) {
        before += value_at(path, on_line);
        after += value_at(path, moved);
    }
    return before > 0 && after > 0 && std::isfinite(after) ? after / before : 1;
}

double Losses::ideal(std::size_t unit) const {
    const auto& observations = units_[unit];
    const auto& line = growth(unit).line;
    // Along a size, it starts at the largest run that is well below the target, where start-up counts least.
    const auto from = ideal_rises(unit) ? last_up_to(unit, screen_.target[screen_.parameter] / 2)
                      : line.empty()    ? last(unit)
                                        : line.front();
    const auto start = observations.at(from);
    const auto end =
        is_off_line(unit) ? with_value(start, screen_.parameter, screen_.target[screen_.parameter]) : screen_.target;
    const double time =
        std::max(observations.means[from], 0.0) * carried(unit, from) * screen_.bound(end) / screen_.bound(start);
    return std::isfinite(time) ? time : 0;
}

Losses::Whole Losses::whole() const {
    Whole whole{.measured = largest_run_};
    for (const auto series : outermost_) {
        whole.time += forecasts_[series].at_target.value;
    }
    double ideal = 0;
    for (const auto& function : functions_) {
        for (const auto unit : function.paths) {
            ideal += ideals_[unit];
            const auto& end = measured_.points[units_[unit].points[last(unit)]];
            if (whole.largest.empty() || end[screen_.parameter] > whole.largest[screen_.parameter]) {
                whole.largest = end;
            }
            whole.guilty_share += is_guilty(unit) ? ideals_[unit] : 0;
        }
    }
    whole.guilty_share /= ideal;
    return whole;
}

// The paths of one function would share a change of course, so the ends of their intervals add up.
Prediction Losses::at_target(std::size_t unit) const {
    const auto value_of = [&](std::size_t series) { return forecasts_[series].at_target.value; };
    Prediction sum;
    for (const auto path : paths_[unit]) {
        const auto own = own_part(forecasts_[path].at_target, inside_[path],
                                  [&](auto part) { return with_parts(part, inside_, value_of); });
        sum = {sum.value + own.value, sum.low + own.low, sum.high + own.high};
    }
    return sum;
}

double Losses::predict(std::size_t unit, const Point& point) const {
    const auto value_of = [&](std::size_t series) { return value_at(series, point); };
    double sum = 0;
    for (const auto path : paths_[unit]) {
        sum += own_part({value_of(path)}, inside_[path], [&](auto part) {
                   return with_parts(part, inside_, value_of);
               }).value;
    }
    return sum;
}

Prediction Losses::loss(std::size_t unit) const {
    const auto own = at_target(unit);
    const auto beyond_ideal = [&](double time) { return std::clamp(time - ideals_[unit], 0.0, 1e200); };
    return {beyond_ideal(own.value), beyond_ideal(own.low), beyond_ideal(own.high)};
}

double Losses::loss_on_course(std::size_t unit) const {
    if (ideal_rises(unit)) {
        return 0;
    }
    auto draws = analysis::draw_excess(growth(unit), units_[unit], screen_, screen_.target[screen_.parameter], 0);
    return modeler::quantile_of(draws) * carried(unit, last(unit));
}

// A point that lies z standard deviations above the ideal adds about z^2 / 2 to the log odds of guilt. Where guilt is
// certain, the point must tell the steep courses from the middle one. A repetition would not do: it shares the offset
// of its point.
Point Losses::settling_run(std::size_t unit) const {
    const auto& observations = units_[unit];
    const auto& known = growth(unit);
    const auto log_odds = [](double probability) { return std::log(probability / (1 - probability)); };
    const double lacking_odds = is_guilty(unit) ? 0 : log_odds(guilty_probability) - log_odds(guilt(unit));
    const double needed = std::sqrt(2 * lacking_odds) + settling_margin;
    const auto first = observations.at(known.line.front());
    const auto end = observations.at(known.line.back());
    auto run = end;
    for (double factor = 2;; factor *= 2) {
        // Parameters that rose with the line's keep pace.
        const double way = std::log(factor) / std::log(end[screen_.parameter] / first[screen_.parameter]);
        std::ranges::transform(first, end, run.begin(), [&](double from, double to) {
            return from > 0 && from != to ? to * std::pow(to / from, way) : to;
        });
        const double value = run[screen_.parameter] = factor * end[screen_.parameter];
        auto draws = analysis::draw_excess(known, observations, screen_, value, 0);
        const double ideal = observations.scales[known.line.front()] * screen_.bound(run) / screen_.bound(first);
        const double middle = ideal + modeler::quantile_of(draws);
        const double gap = is_guilty(unit) ? (ideal + modeler::quantile_of(draws, 0.9)) / middle : middle / ideal;
        if (2 * value > screen_.target[screen_.parameter] || std::log(gap) > needed * known.noise) {
            return run;
        }
    }
}

}  // namespace scalescout
