#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/model.hpp>

#include <algorithm>
#include <cmath>
#include <map>

#include "modeler/predictive/posterior.hpp"
#include "modeler/search/misfit.hpp"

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

/// The factors of one parameter in a hypothesis, as in "1 / p + log2(p)".
std::string factors_in(const modeler::Hypothesis& hypothesis, std::size_t parameter, const Model& model) {
    modeler::Component shown{.numbers = std::vector<double>(modeler::most_terms, 1)};
    auto& own = shown.hypothesis;
    for (const auto& slot : hypothesis.used_slots()) {
        if (slot.axis == parameter && own.term_count < modeler::most_terms) {
            own.add_term(modeler::only(own.add_slot(slot)));
        }
    }
    std::vector<std::string> shapes;
    for (const auto& term : formula_of(shown, model.parameters, {}).terms) {
        shapes.push_back(shape_of(term, model.parameters));
    }
    return shapes.empty() ? "no effect" : fmt::format("{}", fmt::join(shapes, " + "));
}

void note_unsettled(const Model& model, std::size_t parameter, Diagnostics& notes) {
    struct Share {
        double probability = 0;
        const modeler::Hypothesis* example = nullptr;
    };
    std::map<std::int64_t, Share> by_factors;
    double total = 0;
    for (const auto& component : model.posterior->surface->formulas().components()) {
        if (std::isinf(component.stretch.last)) {
            std::int64_t key = 0;
            for (const auto& slot : component.hypothesis.used_slots()) {
                // Exponents within a twentieth count as one, and so do all the factors of a family of other things.
                const bool power = modeler::families()[slot.family].value == modeler::power_value;
                const std::int64_t code =
                    power ? (4 * std::lround(20 * slot.number)) + slot.log_power + 1000 : slot.family;
                key += slot.axis == parameter ? code * code * code : 0;
            }
            auto& share = by_factors.try_emplace(key, Share{.example = &component.hypothesis}).first->second;
            share.probability += component.probability;
            total += component.probability;
        }
    }
    std::vector<Share> shares;
    shares.reserve(by_factors.size());
    for (const auto& entry : by_factors) {
        shares.push_back(entry.second);
    }
    std::ranges::stable_sort(shares, std::greater{}, &Share::probability);
    if (shares.empty() || shares.front().probability > 0.5 * total) {
        return;
    }
    std::vector<std::string> leaders;
    for (std::size_t rank = 0; rank < std::min<std::size_t>(shares.size(), 3); ++rank) {
        leaders.push_back(fmt::format("{} ({:.0f}%)", factors_in(*shares[rank].example, parameter, model),
                                      100 * shares[rank].probability / total));
    }
    notes.push_back({"unsettled", fmt::format("the exponent of {} is not settled: {}", model.parameters[parameter],
                                              fmt::join(leaders, ", "))});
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
    const auto& surface = *model.posterior->surface;
    // Among many single runs, residuals that do not follow each other are noise, however large.
    const bool white = !surface.observations().within.known() && surface.quality().spare_points > 20 &&
                       surface.quality().correlation < 0.3;
    if (model.fit_error > 0.03 && model.regimes.empty() && !white &&
        misfits(surface.leaders().back(), surface.observations())) {
        notes.push_back({"misfit", fmt::format("the formula misses the points by {:.0f}% on average, more than noise "
                                               "explains; predictions follow the data",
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
        notes.push_back({"outliers", fmt::format("suspect, and given little weight: {}", fmt::join(named, ", "))});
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
                {"far_outside", fmt::format("{}={} lies far outside the measured {} to {}; the interval cannot "
                                            "foresee a change of regime",
                                            model.parameters[parameter], (*farthest)[parameter], axis.values.front(),
                                            axis.values.back())});
        }
    }
}

std::string point_in_words(const Model& model, const Point& point) {
    std::vector<std::string> parts(point.size());
    std::ranges::transform(model.parameters, point, parts.begin(),
                           [](const auto& name, double value) { return fmt::format("{}={}", name, value); });
    return fmt::format("{}", fmt::join(parts, ","));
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
    note_suspects(*this, notes);
    note_misfit(*this, notes);
    note_noise(*this, notes);
    for (const auto parameter : posterior->observations().varied) {
        note_unsettled(*this, parameter, notes);
    }
    note_far_outside(*this, targets, notes);
    if (posterior->other_machine && posterior->other_machine->share() < 0.1) {
        notes.push_back({"prior_dropped", "the new runs contradict the prior, so it was dropped"});
    }
    return notes;
}

}  // namespace scalescout
