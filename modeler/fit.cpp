#include <fmt/format.h>
#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/parallel.hpp"
#include "modeler/accounts/disturbance.hpp"
#include "modeler/accounts/explain.hpp"
#include "modeler/accounts/regimes.hpp"
#include "modeler/calibration/learned.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/offsets.hpp"
#include "modeler/data/repetitions.hpp"
#include "modeler/data/validation.hpp"
#include "modeler/predictive/description.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout {
namespace {

using modeler::Observations;
using modeler::Posterior;

constexpr std::size_t most_varied_parameters = 12;

void check_options(const Measurements& measurements, const FitOptions& options) {
    for (const auto& change : options.changes) {
        if (change.parameter >= measurements.parameters.size() || change.parameter != options.changes[0].parameter) {
            throw InputError("the known changes of regime must all lie in one parameter of the measurements");
        }
    }
    for (const auto& term : options.terms) {
        for (const auto& point : measurements.points) {
            if (!std::isfinite(term.function(point))) {
                throw InputError(
                    fmt::format("the term \"{}\" has no finite value at a measured point: change the "
                                "term, or leave the point out",
                                term.text));
            }
        }
    }
    for (const auto& prior : options.priors) {
        if (prior.parameters != measurements.parameters) {
            throw InputError("a prior must have the parameters of the measurements, in the same order");
        }
    }
}

/// A series on its way to a model.
struct Draft {
    const Series* series = nullptr;
    Model model;
    modeler::Observed observed;
    std::shared_ptr<const modeler::Surroundings> surroundings;
    std::size_t id = 0;
};

Draft draft_of(const Measurements& measurements, const Series& series, const FitOptions& options) {
    Draft draft{.series = &series,
                .model = {.region = series.region,
                          .metric = series.metric,
                          .unit = series.unit,
                          .categories = series.categories,
                          .parameters = measurements.parameters,
                          .error = modeler::fault_of(measurements, series),
                          .sample_count = series.samples.size(),
                          .higher_is_better = modeler::higher_is_better(series)}};
    if (draft.model.error.empty()) {
        draft.observed = modeler::observe(measurements, series, options.terms, draft.model.higher_is_better);
        draft.model.point_count = draft.observed.observations.size();
        if (draft.observed.observations.varied.size() > most_varied_parameters) {
            draft.model.error = fmt::format("more than {} parameters vary; choose fewer", most_varied_parameters);
        }
    }
    return draft;
}

/// The series of one metric learn from each other.
void share_surroundings(std::vector<Draft>& drafts, const std::vector<std::string>& parameters) {
    std::map<std::pair<std::string_view, std::string_view>, std::vector<Draft*>> groups;
    for (auto& draft : drafts) {
        if (draft.model.error.empty()) {
            groups[{draft.series->metric, draft.series->unit}].push_back(&draft);
        }
    }
    for (auto& [metric, group] : groups) {
        std::ranges::stable_sort(
            group, {}, [](const Draft* draft) { return std::tie(draft->series->region, draft->series->categories); });
        std::vector<const Observations*> series;
        for (auto* draft : group) {
            draft->id = series.size();
            series.push_back(&draft->observed.observations);
        }
        const auto surroundings = std::make_shared<const modeler::Surroundings>(series, parameters);
        for (auto* draft : group) {
            draft->surroundings = surroundings;
        }
    }
}

/// Where the user knows of changes, those regimes are the only account.
modeler::Explanation explanation_for(const Observations& observations, std::span<const KnownChange> changes) {
    if (changes.empty()) {
        return modeler::explain(observations);
    }
    std::vector<double> borders(changes.size());
    std::ranges::transform(changes, borders.begin(), &KnownChange::last);
    std::ranges::sort(borders);
    return modeler::explain_in_regimes(observations, changes.front().parameter, borders);
}

/// Disturbed points are left out, but not from the far edge: only further runs can tell those from a change.
Observations undisturbed(Observations observations, std::vector<std::uint32_t> set_aside) {
    if (set_aside.empty()) {
        return observations;
    }
    std::ranges::sort(set_aside);
    std::vector<std::size_t> kept;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        if (!std::ranges::binary_search(set_aside, observations.points[point]) || on_edge(observations, point, false)) {
            kept.push_back(point);
        }
    }
    return observations.subset(kept);
}

void carry_over(const Model& model, Posterior& posterior, const FitOptions& options) {
    const Model* prior = nullptr;
    for (const auto& other : options.priors) {
        if (other.posterior && other.region == model.region && other.metric == model.metric &&
            (prior == nullptr || other.categories == model.categories)) {
            prior = &other;
        }
    }
    const auto& observations = posterior.observations();
    if (prior == nullptr || !observations.positive || !prior->posterior->observations().positive ||
        prior->posterior->reciprocal != posterior.reciprocal) {
        return;
    }
    modeler::LikenessOdds odds{};
    std::ranges::copy(modeler::learned.likeness, odds.begin());
    const auto old = prior->posterior;
    posterior.other_machine.emplace(
        modeler::Precedent{[old](const Point& point) { return old->cost_at(point); }, old->cost_formula}, observations,
        posterior.surface->noise(), odds);
}

void name_suspects(Draft& draft, const Measurements& measurements, std::vector<std::uint32_t> set_aside) {
    auto& model = draft.model;
    const auto& posterior = *model.posterior;
    std::ranges::sort(set_aside);
    const auto is_set_aside = [&](const Sample& sample) { return std::ranges::binary_search(set_aside, sample.point); };
    auto samples = std::move(draft.observed.placeholders);
    std::ranges::copy_if(draft.series->samples, std::back_inserter(samples), is_set_aside);
    model.suspects = std::move(draft.observed.suspects);
    std::erase_if(model.suspects, [&](const Suspect& suspect) { return is_set_aside(suspect.sample); });
    const auto& formulas = posterior.surface->formulas();
    for (const auto& sample : samples) {
        const double cost = formulas.link().value(formulas.at(measurements.points[sample.point]).median);
        model.suspects.push_back({sample, posterior.reciprocal ? 1 / cost : cost});
    }
    std::ranges::stable_sort(model.suspects, {}, [](const Suspect& suspect) { return suspect.sample.line; });
}

void finish(Draft& draft, const Measurements& measurements, const FitOptions& options) {
    auto& observations = draft.observed.observations;
    allow_for_offsets(observations, draft.surroundings->offset_variance);
    auto explanation = explanation_for(observations, options.changes);
    if (explanation.components.empty()) {
        draft.model.error = "no formula can be computed for these values; rescale them";
        return;
    }
    modeler::UserTerms terms;
    for (const auto& term : options.terms) {
        terms.push_back(std::make_shared<const UserTerm>(term));
    }
    const auto set_aside = explanation.set_aside;
    const auto posterior = std::make_shared<Posterior>();
    posterior->surface = std::make_unique<const modeler::Surface>(
        undisturbed(std::move(observations), set_aside), std::move(explanation), std::move(terms), draft.surroundings,
        draft.id, modeler::Gate(modeler::learned.gate));
    posterior->reciprocal = draft.observed.reciprocal;
    posterior->failures = modeler::failures_of(measurements, *draft.series);
    if (!posterior->failures.empty() && !draft.model.higher_is_better) {
        posterior->timeouts.emplace(*posterior->surface, posterior->failures);
    }
    carry_over(draft.model, *posterior, options);
    describe(draft.model, *posterior);
    draft.model.posterior = posterior;
    name_suspects(draft, measurements, set_aside);
}

std::vector<Model> fit_each(const Measurements& measurements, std::span<const Series> series,
                            const FitOptions& options) {
    modeler::check_points(measurements);
    check_options(measurements, options);
    std::vector<Draft> drafts(series.size());
    analysis::for_each_index(
        series.size(), [&](std::size_t index) { drafts[index] = draft_of(measurements, series[index], options); });
    share_surroundings(drafts, measurements.parameters);
    std::vector<Model> models(series.size());
    analysis::for_each_index(series.size(), [&](std::size_t index) {
        if (drafts[index].model.error.empty()) {
            finish(drafts[index], measurements, options);
        }
        models[index] = std::move(drafts[index].model);
    });
    return models;
}

}  // namespace

std::vector<Model> fit(const Measurements& measurements, const FitOptions& options) {
    return fit_each(measurements, measurements.series, options);
}

Model fit(const Measurements& measurements, const Series& series, const FitOptions& options) {
    return std::move(fit_each(measurements, {&series, 1}, options).front());
}

}  // namespace scalescout
