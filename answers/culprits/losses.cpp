#include "answers/culprits/losses.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>
#include <map>

#include "base/order.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout {
namespace {

/// So at most one culprit in ten is expected to be innocent.
constexpr double guilty_probability = 0.9;
/// A run that is to settle a doubt must have this many standard deviations to spare.
constexpr double settling_margin = 2;

analysis::GrowthScreen screen_for(const CulpritOptions& options) {
    const double power = (options.weak ? 0 : -1) + (options.scaling == "strong" ? 1 : 0);
    return {options.along, [power, along = options.along](auto point) { return std::pow(point[along], power); },
            options.target};
}

}  // namespace

Losses::Losses(const Measurements& measured, std::span<const std::size_t> series, OwnTimes own,
               const CulpritOptions& options, FittedModels fitted)
    : measured_(measured),
      fit_options_(options.fit_options),
      causes_(measured, series, options.scaling == "max"),
      screen_(screen_for(options)),
      overlap_(own.overlap),
      outermost_(std::move(own.outermost)),
      inside_(measured.series.size()),
      predictions_(measured.series.size()),
      models_(std::move(fitted)) {
    models_.resize(measured.series.size());
    add_units(std::move(own.regions));
    add_counts();
    screening_ = analysis::screen_growth(units_, screen_);
    // All are fitted together, as `fit` does, since they learn from each other.
    fit_series({series.begin(), series.end()});
    analysis::for_each_index(series.size(), [&](std::size_t index) {
        if (const auto& model = *models_[series[index]]; model.posterior) {
            predictions_[series[index]] = model.predict(options.target, options.level);
        }
    });
    ideals_.resize(units_.size());
    analysis::for_each_index(units_.size(), [&](std::size_t unit) { ideals_[unit] = ideal(unit); });
}

void Losses::add_units(std::vector<OwnTime> regions) {
    std::map<std::string_view, Function> by_name;
    for (auto& [series, function, observations, inside] : regions) {
        inside_[series] = std::move(inside);
        by_name[function].paths.push_back(units_.size());
        units_.push_back({std::move(observations)});
        paths_.push_back({series});
    }
    for (auto& [name, function] : by_name) {
        if (function.paths.size() > 1) {
            // The sum has the points of its first path.
            std::ranges::stable_sort(function.paths, std::greater{}, [&](std::size_t unit) {
                return std::pair(units_[unit].observations.size(), units_[unit].observations.means.back());
            });
            auto sum = units_[function.paths[0]];
            auto paths = paths_[function.paths[0]];
            for (const auto unit : std::span(function.paths).subspan(1)) {
                add_observations(sum.observations, units_[unit].observations, 1);
                paths.push_back(paths_[unit][0]);
            }
            function.sum = units_.size();
            units_.push_back(std::move(sum));
            paths_.push_back(std::move(paths));
        }
        functions_.push_back(std::move(function));
    }
}

void Losses::fit_series(const std::vector<std::size_t>& series) {
    Measurements chosen{.parameters = measured_.parameters, .points = measured_.points, .runs = measured_.runs};
    std::vector<std::size_t> missing;
    for (const auto index : series) {
        if (models_[index] == nullptr) {
            models_[index] = &own_models_.emplace_back();
            if (!measured_.series[index].samples.empty()) {
                chosen.series.push_back(measured_.series[index]);
                missing.push_back(own_models_.size() - 1);
            }
        }
    }
    auto models = fit(chosen, fit_options_);
    for (std::size_t index = 0; index < models.size(); ++index) {
        if (!models[index].error.empty()) {
            throw InputError("region " + in_quotes(models[index].region) + ": " + models[index].error);
        }
        own_models_[missing[index]] = std::move(models[index]);
    }
}

/// Counts that never change cannot explain growth, and are left out.
void Losses::add_counts() {
    for (const auto kind : {&CauseFinder::visits, &CauseFinder::bytes}) {
        std::vector<std::vector<std::size_t>> changing(units_.size());
        std::vector<std::size_t> all;
        for (std::size_t unit = 0; unit < units_.size(); ++unit) {
            for (const auto path : paths_[unit]) {
                std::ranges::copy_if((causes_.*kind)(path), std::back_inserter(changing[unit]), [&](auto index) {
                    const auto [least, greatest] =
                        std::ranges::minmax(measured_.series[index].samples, {}, &Sample::value);
                    return least.value < greatest.value;
                });
            }
            all.insert(all.end(), changing[unit].begin(), changing[unit].end());
        }
        fit_series(all);
        for (std::size_t unit = 0; unit < units_.size(); ++unit) {
            if (!changing[unit].empty()) {
                units_[unit].counts.emplace_back([this, series = std::move(changing[unit])](auto point) {
                    double sum = 0;
                    for (const auto index : series) {
                        sum += models_[index]->predict({point.begin(), point.end()}).value;
                    }
                    return sum;
                });
            }
        }
    }
}

bool Losses::has_line() const {
    return std::ranges::any_of(screening_.growths, [](const auto& growth) { return !growth.line.empty(); });
}

bool Losses::is_guilty(std::size_t unit) const {
    return growth(unit).exceeds() >= guilty_probability;
}

Slowdown Losses::slowdown(std::size_t unit) const {
    const auto& observations = units_[unit].observations;
    const auto first = growth(unit).line.front();
    const auto last = growth(unit).line.back();
    return {observations.points[first], observations.points[last], std::max(observations.means[first], 0.0),
            observations.means[last], screen_.bound(observations.at(last)) / screen_.bound(observations.at(first))};
}

double Losses::measured_loss(std::size_t unit) const {
    const auto change = slowdown(unit);
    return change.after - (change.ideal * change.before);
}

/// Parameters that rose with the line's are taken to go on doing so.
bool Losses::is_off_line(std::size_t unit) const {
    const auto& observations = units_[unit].observations;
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
    const auto on_line = units_[unit].observations.at(point);
    const auto moved = with_value(screen_.target, screen_.parameter, on_line[screen_.parameter]);
    double before = 0;
    double after = 0;
    for (const auto path : paths_[unit]) {
        before += models_[path]->predict(on_line).value;
        after += models_[path]->predict(moved).value;
    }
    return before > 0 && after > 0 && std::isfinite(after) ? after / before : 1;
}

double Losses::ideal(std::size_t unit) const {
    const auto& observations = units_[unit].observations;
    const auto first = growth(unit).line.empty() ? observations.size() - 1 : growth(unit).line.front();
    const double time = std::max(observations.means[first], 0.0) * carried(unit, first) *
                        screen_.bound(screen_.target) / screen_.bound(observations.at(first));
    return std::isfinite(time) ? time : 0;
}

Losses::Whole Losses::whole() const {
    Whole whole;
    for (const auto series : outermost_) {
        whole.time += predictions_[series].value;
    }
    double ideal = 0;
    for (const auto& function : functions_) {
        for (const auto unit : function.paths) {
            ideal += ideals_[unit];
            whole.guilty_share += is_guilty(unit) ? ideals_[unit] : 0;
        }
    }
    whole.guilty_share /= ideal;
    return whole;
}

// The paths of one function would share a change of course, so the ends of their intervals add up.
Prediction Losses::loss(std::size_t unit) const {
    Prediction own;
    for (const auto path : paths_[unit]) {
        const auto& all = predictions_[path];
        double share = 1;
        for (const auto part : inside_[path]) {
            share -= predictions_[part].value / all.value;
        }
        share = std::fmax(share, 0);
        own = {own.value + (share * all.value), own.low + (share * all.low), own.high + (share * all.high)};
    }
    const auto beyond_ideal = [&](double time) { return std::clamp(time - ideals_[unit], 0.0, 1e200); };
    return {beyond_ideal(own.value), beyond_ideal(own.low), beyond_ideal(own.high)};
}

// A point that lies z standard deviations above the ideal adds about z^2 / 2 to the log odds of guilt. Where guilt is
// certain, the point must tell the steep courses from the middle one. A repetition would not do: it shares the offset
// of its point.
Point Losses::settling_run(std::size_t unit) const {
    const auto& observations = units_[unit].observations;
    const auto& known = growth(unit);
    const auto log_odds = [](double probability) { return std::log(probability / (1 - probability)); };
    const double lacking_odds = is_guilty(unit) ? 0 : log_odds(guilty_probability) - log_odds(known.exceeds());
    const double needed = std::sqrt(2 * lacking_odds) + settling_margin;
    const auto first = observations.at(known.line.front());
    const auto last = observations.at(known.line.back());
    auto run = last;
    for (double factor = 2;; factor *= 2) {
        // Parameters that rose with the line's keep pace.
        const double way = std::log(factor) / std::log(last[screen_.parameter] / first[screen_.parameter]);
        std::ranges::transform(first, last, run.begin(), [&](double from, double to) {
            return from > 0 && from != to ? to * std::pow(to / from, way) : to;
        });
        const double value = run[screen_.parameter] = factor * last[screen_.parameter];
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
