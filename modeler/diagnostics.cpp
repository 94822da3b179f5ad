#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/model.hpp>

#include <algorithm>
#include <cmath>

#include "base/order.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/repetitions.hpp"
#include "modeler/laws/shown.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout {
namespace {

using Diagnostics = std::vector<Diagnostic>;

/// Whether another machine's model decides what a doubling of the parameter does.
bool prior_covers(const Model& model, std::size_t parameter) {
    const auto& posterior = *model.posterior;
    auto point = posterior.observations().at(posterior.observations().size() - 1);
    point.resize(model.parameters.size());
    point[parameter] *= 2;
    const auto& ratio = posterior.other_machine;
    return ratio && ratio->weight(ratio->at(point), posterior.surface->at(point)) > 0.5;
}

void note_few_values(const Model& model, Diagnostics& notes) {
    for (std::size_t parameter = 0; parameter < model.parameters.size(); ++parameter) {
        const auto& values = model.posterior->observations().axes[parameter].values;
        const auto& name = model.parameters[parameter];
        if (model.posterior->observations().axes[parameter].assumed_power) {
            continue;
        }
        if (values.size() < 3 && prior_covers(model, parameter)) {
            notes.push_back({"few_values", fmt::format("{} has only {} value(s), so its effect is taken from the prior",
                                                       name, values.size())});
        } else if (values.size() == 1) {
            notes.push_back({"few_values", fmt::format("{} is constant (always {}), so its effect is unknown", name,
                                                       values.front())});
        } else if (values.size() < 5) {
            notes.push_back(
                {"few_values", fmt::format("{} has only {} values, so intervals are wide; measure five or more", name,
                                           values.size())});
        }
    }
}

double log_correlation(const modeler::Observations& observations, std::size_t first, std::size_t second) {
    const auto centred = [&](std::size_t parameter) {
        const auto& axis = observations.axes[parameter];
        Eigen::VectorXd by_value(axis.values.size());
        std::ranges::transform(axis.values, by_value.begin(), [&](double value) { return axis.coordinate(value); });
        Eigen::VectorXd column(observations.size());
        std::ranges::transform(axis.places, column.begin(), [&](auto place) { return by_value[place]; });
        column.array() -= column.mean();
        return column.normalized();
    };
    return centred(first).dot(centred(second));
}

void note_varied_together(const Model& model, Diagnostics& notes) {
    const auto& observations = model.posterior->observations();
    const auto& varied = observations.varied;
    for (const auto first : varied) {
        for (const auto second : varied) {
            if (first < second && std::abs(log_correlation(observations, first, second)) > 0.97) {
                notes.push_back({"varied_together",
                                 fmt::format("{} and {} were only varied together, so their effects cannot be told "
                                             "apart; measure a point that changes one alone",
                                             model.parameters[first], model.parameters[second])});
            }
        }
    }
}

std::string point_in_words(const Model& model, const Point& point) {
    return values_text(model.parameters, Point(point.begin(), point.begin() + std::ssize(model.parameters)));
}

/// Names the likeliest of the laws that part from the shown one at the point, if together they have a fair chance.
bool note_rival(const Model& model, const Point& point, Diagnostics& notes) {
    constexpr double parting_ratio = 1.5;
    constexpr double fair_chance = 0.15;
    const auto& surface = *model.posterior->surface;
    const auto& findings = surface.findings();
    const auto& laws = findings.laws;
    const auto place = surface.with_user_terms(point);
    const modeler::Places places(laws, findings.observations, {&place, 1});
    const modeler::Places measured(laws, findings.observations);
    const double own = places.sum(findings.shown, 0);
    // A law may be probable only with its deviation, and is then no formula for the runs.
    const double tolerated = (1.5 * model.fit_error) + model.noise;
    double chance = 0;
    std::pair<double, const modeler::Law*> rival{};
    for (std::size_t law = 0; law < laws.laws.size(); ++law) {
        const bool parts = std::abs(std::log(places.sum(laws.laws[law], 0) / own)) > std::log(parting_ratio);
        if (const double probability = findings.probabilities[law].sum();
            parts && laws.key(laws.laws[law]) != laws.key(findings.shown) &&
            misfit_of(laws.laws[law], laws, measured, findings.observations) <= tolerated) {
            chance += probability;
            rival = probability > rival.first ? std::pair(probability, &laws.laws[law]) : rival;
        }
    }
    if (chance < fair_chance) {
        return false;
    }
    const auto formula =
        model.posterior->formula_of(refitted(*rival.second, laws, measured, findings.observations), model.parameters);
    if (!(std::abs(std::log(formula(point) / model.formula(point))) > std::log(parting_ratio))) {
        return false;
    }
    notes.push_back({"unsettled", fmt::format("the runs also fit {}, which gives {:.3g} and not {:.3g} at {}",
                                              to_string(formula, model.parameters), formula(point),
                                              model.formula(point), point_in_words(model, point))});
    return true;
}

/// Without targets, laws are compared at 16 times the largest values.
void note_unsettled(const Model& model, std::vector<Point> targets, Diagnostics& notes) {
    const auto& observations = model.posterior->observations();
    if (targets.empty()) {
        auto& far = targets.emplace_back();
        for (const auto& axis : std::span(observations.axes).first(model.parameters.size())) {
            far.push_back(axis.values.back() * (axis.varies() ? 16 : 1));
        }
    }
    constexpr std::size_t most_compared = 4;
    modeler::keep_evenly(targets, most_compared);
    for (auto target = targets.rbegin(); target != targets.rend() && !note_rival(model, *target, notes); ++target) {
    }
}

/// An odd last point that is not set aside still decides much of the prediction.
void note_odd_end(const Model& model, Diagnostics& notes) {
    constexpr double notable_jump = 0.2;
    constexpr double notable_probability = 0.1;
    const auto& findings = model.posterior->surface->findings();
    double probability = 0;
    double jump = 0;
    for (std::size_t law = 0; law < findings.laws.laws.size(); ++law) {
        if (const auto& jumps = findings.laws.laws[law].jumps; !jumps.empty()) {
            probability += findings.probabilities[law].sum();
            jump += findings.probabilities[law].sum() * jumps.back();
        }
    }
    const auto is_set_aside = [&](std::size_t point) {
        return std::ranges::binary_search(findings.set_aside, findings.observations.points[point]);
    };
    if ((probability > notable_probability || !findings.shown.jumps.empty()) &&
        std::abs(jump) > notable_jump * probability && !is_set_aside(findings.laws.odd_points.back())) {
        notes.push_back(
            {"odd_run", fmt::format("the value at {} is {:.2g} times what the other runs suggest. That may be "
                                    "a disturbed run or a lasting change: repeat it",
                                    point_in_words(model, findings.observations.at(findings.laws.odd_points.back())),
                                    std::exp(jump / probability * (model.posterior->reciprocal ? -1 : 1)))});
    }
}

void note_resolution(const Model& model, Diagnostics& notes) {
    const auto& observations = model.posterior->observations();
    if (modeler::is_below_resolution(observations)) {
        notes.push_back({"below_resolution",
                         "the values are below the timer's resolution, so there is too little data to "
                         "show any growth; measure longer runs"});
    }
}

void note_noise(const Model& model, Diagnostics& notes) {
    const auto& observations = model.posterior->observations();
    const bool constant = std::ranges::all_of(model.formula.terms,
                                              [](const Term& term) { return term.factors.empty() && !term.user_term; });
    const auto [least, greatest] = std::ranges::minmax(observations.means);
    const bool small_change = greatest - least < 3 * model.noise * std::abs(greatest);
    if (model.noise > 0.1 && observations.size() > 1 && (constant || small_change)) {
        notes.push_back({"noise_hides_trend",
                         fmt::format("noise of {:.0f}% hides any trend; repeat the runs, or measure a wider range",
                                     100 * model.noise)});
    }
}

void note_misfit(const Model& model, Diagnostics& notes) {
    if (model.posterior->contradicts_assumptions) {
        notes.push_back(
            {"contradicted", "the runs contradict what was assumed: a formula without that fits them far better"});
    } else if (model.fit_error > std::max(0.05, 1.5 * model.noise) &&
               !is_below_resolution(model.posterior->observations())) {
        notes.push_back(
            {"misfit", fmt::format("no simple law fits: the formula misses the points by {:.0f}% on average, "
                                   "and the predictions follow the data instead",
                                   100 * model.fit_error)});
    }
}

void note_suspects(const Model& model, Diagnostics& notes) {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> named;
    for (const auto& [sample, expected] :
         std::span(model.suspects).first(std::min(model.suspects.size(), most_named))) {
        const auto where = sample.line > 0 ? fmt::format(" on line {}", sample.line) : "";
        named.push_back(fmt::format("{:.6g}{} ({}expected about {:.4g})", sample.value, where,
                                    sample.value <= 0 && expected > 0 ? "likely a failed run; " : "", expected));
    }
    if (model.suspects.size() > most_named) {
        named.push_back(fmt::format("and {} more", model.suspects.size() - most_named));
    }
    if (!named.empty()) {
        notes.push_back(
            {"outliers", fmt::format("suspect, and given little weight until repeated: {}", fmt::join(named, ", "))});
    }
}

void note_slow_runs(const Model& model, Diagnostics& notes) {
    const auto& slowdowns = model.posterior->slowdowns;
    if (slowdowns.size() > 1 && 20 * slowdowns.size() > model.sample_count && !model.higher_is_better) {
        notes.push_back(
            {"slow_runs", fmt::format("one run in {:.0f} takes about {:.2g} times as long as the others. The "
                                      "prediction is for the usual run, and run_high holds the slow ones",
                                      static_cast<double>(model.sample_count) / static_cast<double>(slowdowns.size()),
                                      slowdowns[slowdowns.size() / 2])});
    }
}

void note_regimes(const Model& model, Diagnostics& notes) {
    std::vector<std::string> gaps;
    for (std::size_t next = 1; next < model.regimes.size(); ++next) {
        gaps.push_back(fmt::format("between {0}={1} and {0}={2}", model.parameters[model.regimes[next].parameter],
                                   model.regimes[next - 1].last, model.regimes[next].first));
    }
    if (!gaps.empty()) {
        notes.push_back({"regimes", fmt::format("the behaviour changes {}; predictions beyond follow the last regime",
                                                fmt::join(gaps, ", and "))});
    }
}

void note_far_outside(const Model& model, const std::vector<Point>& targets, Diagnostics& notes) {
    for (std::size_t parameter = 0; parameter < model.parameters.size(); ++parameter) {
        const auto& axis = model.posterior->observations().axes[parameter];
        const double low = axis.coordinate(axis.values.front());
        const double high = axis.coordinate(axis.values.back());
        const auto beyond = [&](const Point& target) {
            const double place = axis.coordinate(target.at(parameter));
            return std::max(low - place, place - high);
        };
        const auto farthest = std::ranges::max_element(targets, {}, beyond);
        // Far means more than eight times out, or further than the data spans.
        if (farthest != targets.end() && beyond(*farthest) > std::clamp(high - low, 0.7, 2.08)) {
            notes.push_back(
                {"far_outside", fmt::format("{}={} lies far outside the measured {} to {}, and the interval cannot "
                                            "foresee a change in behaviour. If you can, measure closer to it",
                                            model.parameters[parameter], (*farthest)[parameter], axis.values.front(),
                                            axis.values.back())});
        }
    }
}

void note_failures(const Model& model, Diagnostics& notes) {
    for (const auto status : {Status::timeout, Status::failed}) {
        const auto& failures = model.posterior->failures;
        const auto first = std::ranges::find(failures, status, &modeler::Failure::status);
        if (first == failures.end()) {
            continue;
        }
        const auto others = std::ranges::count(failures, status, &modeler::Failure::status) - 1;
        notes.push_back(
            {"failed_runs",
             fmt::format("every run {} at {}{}; {}", status == Status::timeout ? "timed out" : "failed",
                         point_in_words(model, first->point),
                         others > 0 ? fmt::format(" and {} more point{}", others, others > 1 ? "s" : "") : "",
                         first->bound > 0 ? fmt::format("the value there is taken to exceed {:.4g}", first->bound)
                                          : "predictions there and beyond assume that a run would finish")});
    }
}

void note_infinite(const Model& model, const std::vector<Point>& targets, Diagnostics& notes) {
    const auto infinite = [&](const Point& target) {
        return !std::isfinite(model.formula(target)) && !std::isfinite(model.predict(target).value);
    };
    if (const auto target = std::ranges::find_if(targets, infinite); target != targets.end()) {
        notes.push_back(
            {"no_finite_value", fmt::format("the formula has no finite value at {}", point_in_words(model, *target))});
    }
}

}  // namespace

std::vector<Diagnostic> Model::diagnose(const std::vector<Point>& targets) const {
    Diagnostics notes;
    const auto is_zero = [](double mean) { return mean == 0; };
    if (!posterior || std::ranges::all_of(posterior->observations().means, is_zero)) {
        return notes;
    }
    note_failures(*this, notes);
    note_infinite(*this, targets, notes);
    note_few_values(*this, notes);
    note_varied_together(*this, notes);
    note_regimes(*this, notes);
    note_resolution(*this, notes);
    note_odd_end(*this, notes);
    note_slow_runs(*this, notes);
    note_suspects(*this, notes);
    note_misfit(*this, notes);
    note_noise(*this, notes);
    note_unsettled(*this, targets, notes);
    note_far_outside(*this, targets, notes);
    if (posterior->other_machine && posterior->other_machine->share() < 0.1) {
        notes.push_back({"prior_dropped", "the new runs contradict the prior, so it was dropped"});
    }
    return notes;
}

}  // namespace scalescout
