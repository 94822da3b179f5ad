#include "answers/expectation.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "base/order.hpp"
#include "base/parallel.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/failures.hpp"
#include "modeler/data/repetitions.hpp"
#include "modeler/growth/screen.hpp"
#include "modeler/predictive/posterior.hpp"
#include "modeler/progress/short_runs.hpp"

namespace scalescout::analysis {
namespace {

// Judgements.
/// A formula misfits if it misses the points by more than this, and by more than twice the noise.
constexpr double tolerated_misfit = 0.05;
/// Fewer runs than this cannot tell growth from noise.
constexpr std::size_t least_runs = 3;
/// A run that timed out breaks the bound if it had this many times as long as the bound allows.
constexpr double timeout_margin = 2;
/// No level of the memory is this much slower than the one before, so a greater last step is growth.
constexpr double greatest_step = 30;
/// Where a line has fallen to this share, the laws alone decide, if they are this certain.
constexpr double clear_fall = 0.8;
constexpr double certain = 0.9;
/// Without a target, an excess is sized up at this multiple of the largest measured value.
constexpr double default_horizon = 1024;

/// The parameters that go to infinity together.
using Direction = std::vector<std::size_t>;
using Lines = std::vector<std::vector<std::size_t>>;

std::vector<Direction> directions_in(const Extent& extent) {
    std::vector<Direction> directions;
    Direction all;
    for (std::size_t parameter = 0; parameter < extent.least.size(); ++parameter) {
        if (extent.least[parameter] < extent.greatest[parameter]) {
            directions.push_back({parameter});
            all.push_back(parameter);
        }
    }
    if (all.size() > 1) {
        directions.push_back(all);
    }
    return directions;
}

// The limit is taken numerically, because bounds and users' terms are arbitrary expressions. From 1e30 to 1e60 a
// logarithm doubles, yet its square still loses to x^(1/20). The smaller scales serve functions that overflow there.
bool outgrows(const Term& term, const Bound& bound, const Direction& direction, Point point) {
    const auto ratio_at = [&](double value) {
        for (const auto parameter : direction) {
            point[parameter] = value;
        }
        const double limit = bound(point);
        return std::isfinite(limit) ? term(point) / limit : NAN;
    };
    for (const double scale : std::array{1e30, 1e15, 1e7, 1e3, 20.0, 5.0}) {
        const double near = ratio_at(scale);
        const double far = ratio_at(scale * scale);
        if (std::isfinite(near) && std::isfinite(far)) {
            return far > 0 && far > 1.1 * near;
        }
    }
    return false;
}

// No data can rule out a term that is small enough, so one counts only if it moves the value by more than the noise
// of a run. Every formula has a constant, whether or not the data asks for one, so a term that stays level must stand
// well clear of the noise to count against a falling bound such as 1/p.
bool shows(const Term& term, const Formula& formula, double noise, const Point& near, const Point& far) {
    const double size = std::abs(term(far));
    const double change = std::abs(term(far) - term(near));
    const double whole = std::abs(formula(far));
    return change == 0 ? size > std::max(0.01, 3 * noise) * whole
                       : std::min(size, change) > std::max(1e-3, noise) * whole;
}

Point moved_to(const Point& end, Point point, const Direction& direction) {
    for (const auto parameter : direction) {
        point[parameter] = end[parameter];
    }
    return point;
}

/// The probabilities of the formulas with a term that outgrows the bound.
struct FormulaVerdict {
    double along_one = 0;
    /// Only as all parameters grow together, as `p * n` does against `p + n`.
    double jointly = 0;
    std::string term;
};

double rising_step_probability(const modeler::Findings& findings) {
    double probability = 0;
    for (std::size_t index = 0; index < findings.laws.laws.size(); ++index) {
        const auto& law = findings.laws.laws[index];
        probability += law.event == modeler::Event::step && law.jumps[0] > 0 ? findings.probabilities[index].sum() : 0;
    }
    return probability;
}

FormulaVerdict formula_verdict(const Model& model, const Extent& extent, const Bound& bound) {
    const auto directions = directions_in(extent);
    const auto offence_of = [&](const Term& term, const Formula& formula) {
        return std::ranges::find_if(directions, [&](const Direction& direction) {
            const auto shows_from = [&](const Point& corner) {
                return shows(term, formula, model.noise, moved_to(extent.least, corner, direction),
                             moved_to(extent.greatest, corner, direction));
            };
            return (shows_from(extent.greatest) || shows_from(extent.least)) &&
                   outgrows(term, bound, direction, extent.greatest);
        });
    };
    FormulaVerdict verdict;
    std::vector<WeightedFormula> formulas(1, {model.formula, 1});
    if (model.posterior) {
        formulas = model.alternatives();
    }
    for (const auto& [formula, probability] : formulas) {
        for (auto term = formula.terms.rbegin(); term != formula.terms.rend(); ++term) {
            if (const auto direction = offence_of(*term, formula); direction != directions.end()) {
                (direction->size() > 1 ? verdict.jointly : verdict.along_one) += probability;
                verdict.term = verdict.term.empty() ? shape_of(*term, model.parameters) : verdict.term;
                break;
            }
        }
    }
    // A step at the last value may be the start of growth, which no formula can show yet.
    if (model.posterior) {
        verdict.along_one =
            std::max(verdict.along_one, rising_step_probability(model.posterior->surface->findings()) / 2);
    }
    return verdict;
}

/// The first point at which a timeout shows more than the bound allows, from the nearest measured point below it.
std::optional<Point> excessive_timeout(const Measurements& measurements, const Series& series, const Bound& bound) {
    const auto failures = modeler::failures_of(measurements, series);
    const auto measured = failures.empty() ? std::vector<PointValues>{} : values_by_point(series);
    for (const auto& failure : failures) {
        const Point* nearest = nullptr;
        double allowed = NAN;
        for (const auto& [index, values] : measured) {
            const auto& point = measurements.points[index];
            if (std::ranges::equal(point, failure.point, std::less_equal{}) &&
                (nearest == nullptr || point > *nearest)) {
                nearest = &point;
                allowed = std::ranges::max(values) * bound(failure.point) / bound(point);
            }
        }
        if (failure.bound > timeout_margin * allowed) {
            return failure.point;
        }
    }
    return std::nullopt;
}

/// That the excess goes on rising. A jump at the last value is as likely to be the start of that as a step.
double lasting_probability(const Growth& growth, const modeler::Observations& observations,
                           const GrowthScreen& screen) {
    const auto level = [&](std::size_t at) { return observations.scales[at] / screen.bound(observations.at(at)); };
    if (level(growth.line.back()) > greatest_step * level(growth.line.end()[-2])) {
        return 1;
    }
    double probability = growth.rising;
    for (const auto& course : growth.courses) {
        const bool jumps_last = course.departure.place == observations.value(screen.parameter, growth.line.back());
        probability += jumps_last ? growth.exceeds() * course.probability / 2 : 0;
    }
    return probability;
}

/// Fills in what the measurements alone say, along the parameter of most concern. Where they cannot, it stays NaN.
void screen_excesses(std::vector<Excess>& excesses, const Measurements& measurements,
                     std::span<const std::size_t> series, const Bound& bound, const Point& target) {
    std::vector<modeler::Observations> observed(series.size());
    for_each_index(series.size(), [&](std::size_t index) {
        const auto& own = measurements.series[series[index]];
        const modeler::ShortRuns short_runs(own);
        observed[index] = (short_runs.empty() ? modeler::observe(measurements, own)
                                              : modeler::observe(measurements, short_runs.completed(own)))
                              .observations;
    });
    for (std::size_t parameter = 0; parameter < measurements.parameters.size(); ++parameter) {
        auto screened = observed;
        const GrowthScreen screen{parameter, bound, target};
        const auto growths = screen_growth(screened, screen).growths;
        for (std::size_t index = 0; index < series.size(); ++index) {
            const auto& growth = growths[index];
            auto& excess = excesses[index];
            const auto& observations = screened[index];
            // A line that still falls against the bound shows no excess to screen, yet a term of its law may be rising.
            const auto level = [&](std::size_t at) { return observations.scales[at] / bound(observations.at(at)); };
            for (const auto& line : growth.line.empty() ? Lines{} : observations.lines(parameter)) {
                const bool falls =
                    line.back() == growth.line.back() && level(line.back()) < clear_fall * level(line[0]);
                excess.still_falls = excess.still_falls || falls;
            }
            const double probability = growth.line.empty() ? NAN : lasting_probability(growth, observations, screen);
            if (std::isnan(probability) || probability <= excess.probability) {
                continue;
            }
            const double last = observations.value(parameter, growth.line.back());
            auto draws = draw_excess(growth, observations, screen,
                                     target.empty() ? default_horizon * last : std::max(target[parameter], last), 0);
            excess.probability = probability;
            excess.size = growth.courses.empty() ? INFINITY : modeler::quantile_of(draws, 0.95);
            excess.levels_off = growth.exceeds() - probability > 0.75;
        }
    }
}

// The formulas and the screen must both see an excess. The formulas know terms of lower order, and the screen knows
// plateaus and how many series were tried. A formula that misfits has no say.
std::vector<Excess> excesses_of_costs(const Measurements& measurements, std::span<const std::size_t> series,
                                      std::span<const Model> models, const Bound& bound, const Point& target) {
    std::vector<Excess> excesses(series.size());
    screen_excesses(excesses, measurements, series, bound, target);
    for_each_index(series.size(), [&](std::size_t index) {
        const auto& model = models[index];
        const auto& measured = measurements.series[series[index]];
        auto& excess = excesses[index];
        const bool fits = model.fit_error <= std::max(tolerated_misfit, 2 * model.noise);
        if (model.sample_count < least_runs || (!fits && std::isnan(excess.probability))) {
            excess.probability = 0.5;
        } else if (fits) {
            auto verdict = formula_verdict(model, extent_of(measurements, measured), bound);
            const bool is_hidden = excess.still_falls && verdict.along_one > certain && !(excess.probability > certain);
            const double along_one = is_hidden ? verdict.along_one : std::fmin(excess.probability, verdict.along_one);
            excess.size = is_hidden || verdict.jointly > along_one ? INFINITY : excess.size;
            excess.probability = std::min(along_one + verdict.jointly, 1.0);
            excess.term = std::move(verdict.term);
        }
        if (auto timeout = excessive_timeout(measurements, measured, bound)) {
            excess = {.probability = 1, .timeout = std::move(timeout)};
        }
    });
    return excesses;
}

/// The time per unit of work, of each of the rates.
Measurements costs_of_rates(const Measurements& measurements, std::span<const std::size_t> series) {
    Measurements costs{.parameters = measurements.parameters, .points = measurements.points};
    for (const auto index : series) {
        auto& cost = costs.series.emplace_back(Series{.region = measurements.series[index].region});
        const auto samples =
            modeler::ShortRuns(measurements.series[index]).completed(measurements.series[index]).samples;
        // A rate of 0 counts as a standstill, not as infinite.
        const double greatest = std::ranges::max(samples, {}, &Sample::value).value;
        const double least_rate = greatest > 0 ? 1e-9 * greatest : 1;
        for (const auto& sample : samples) {
            cost.samples.push_back({sample.point, 1 / std::max(sample.value, least_rate)});
        }
    }
    return costs;
}

}  // namespace

std::vector<Excess> excesses_over(const Measurements& measurements, std::span<const std::size_t> series,
                                  std::span<const Model> models, const Bound& bound, const Point& target) {
    if (series.empty() || !modeler::higher_is_better(measurements.series[series[0]])) {
        return excesses_of_costs(measurements, series, models, bound, target);
    }
    const auto costs = costs_of_rates(measurements, series);
    std::vector<std::size_t> all(series.size());
    std::iota(all.begin(), all.end(), 0);
    return excesses_of_costs(costs, all, fit(costs), bound, target);
}

}  // namespace scalescout::analysis
