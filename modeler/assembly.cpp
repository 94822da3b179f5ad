#include "modeler/assembly.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/validation.hpp"
#include "modeler/predictive/description.hpp"
#include "modeler/predictive/posterior.hpp"
#include "modeler/progress/short_runs.hpp"
#include "modeler/search/formulas.hpp"

namespace scalescout::modeler {
namespace {

void check_options(const Measurements& measurements, const FitOptions& options) {
    for (const auto& change : options.changes) {
        if (change.parameter >= measurements.parameters.size() || change.parameter != options.changes[0].parameter) {
            throw InputError("the known changes of regime must all lie in one parameter of the measurements");
        }
    }
    for (const auto& assumption : options.assumptions) {
        if (assumption.parameter >= measurements.parameters.size() || !std::isfinite(assumption.power)) {
            throw InputError("an assumption needs a parameter of the measurements, and a finite power");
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

Draft draft_of(const Measurements& measurements, const Series& series, const FitOptions& options) {
    Draft draft{.series = &series,
                .model = {.region = series.region,
                          .metric = series.metric,
                          .unit = series.unit,
                          .categories = series.categories,
                          .parameters = measurements.parameters,
                          .sample_count = series.samples.size(),
                          .higher_is_better = higher_is_better(series)}};
    const ShortRuns short_runs(series);
    draft.completed = short_runs.empty() ? nullptr : std::make_unique<Series>(short_runs.completed(series));
    draft.model.error = fault_of(measurements, draft.values());
    if (draft.model.error.empty()) {
        draft.observed = observe(measurements, draft.values(), options, draft.model.higher_is_better);
        short_runs.add_doubts(draft.observed.observations);
        draft.model.point_count = draft.observed.observations.size();
        if (draft.observed.observations.varied.size() > most_varied_parameters) {
            draft.model.error = fmt::format("more than {} parameters vary; choose fewer", most_varied_parameters);
        }
    }
    return draft;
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
    const auto old = prior->posterior;
    posterior.other_machine.emplace(
        Precedent{[old](const Point& point) { return old->cost_at(point); }, old->cost_formula}, observations,
        posterior.surface->noise(), learned().likeness);
}

void name_suspects(Draft& draft, const Measurements& measurements, Posterior& posterior) {
    auto& model = draft.model;
    const auto& set_aside = posterior.surface->findings().set_aside;
    const auto is_set_aside = [&](const Sample& sample) { return std::ranges::binary_search(set_aside, sample.point); };
    auto samples = std::move(draft.observed.placeholders);
    std::ranges::copy_if(draft.series->samples, std::back_inserter(samples), is_set_aside);
    model.suspects = std::move(draft.observed.suspects);
    std::erase_if(model.suspects, [&](const Suspect& suspect) { return is_set_aside(suspect.sample); });
    for (const auto& sample : samples) {
        model.suspects.push_back(
            {sample, posterior.link().value(posterior.at(measurements.points[sample.point]).median)});
    }
    std::ranges::stable_sort(model.suspects, {}, [](const Suspect& suspect) { return suspect.sample.line; });
    for (const auto& [sample, expected] : model.suspects) {
        // Repetitions that are all slow show something of their point, not of the runs.
        const bool is_of_point = is_set_aside(sample) && posterior.observations().within.known();
        if (expected > 0 && sample.value > expected && !is_of_point && !posterior.is_percentage) {
            posterior.slowdowns.push_back(sample.value / expected);
        }
    }
    std::ranges::sort(posterior.slowdowns, std::greater{});
}

/// Whether the formula misses the points by over twice as much as one without the assumptions, and beyond the noise.
bool contradicts_assumptions(const Draft& draft, const Measurements& measurements, const Posterior& posterior) {
    constexpr double least_contradiction = 0.03;
    const auto& own = posterior.observations();
    if (std::ranges::none_of(own.axes, [](const Axis& axis) { return axis.assumed_power.has_value(); })) {
        return false;
    }
    const auto free = observe(measurements, draft.values(), {}, draft.model.higher_is_better).observations;
    const auto formulas =
        free.varied.size() > most_varied_parameters ? std::vector<Fitted>{} : plausible_formulas(free, 0);
    const double noise = free.within.known() ? std::sqrt(free.within.variance()) : 0;
    return !formulas.empty() &&
           misfit_of(posterior.cost_formula, free) > (2 * formulas.front().misfit) + noise + least_contradiction;
}

/// The measured whole over the sum of its parts, at the last point of the whole; at most 1.
double weight_of_parts(const Posterior& whole) {
    const auto& own = whole.observations();
    double sum = 0;
    for (const auto& part : whole.parts) {
        const auto& observations = part->observations();
        const auto place = std::ranges::find(observations.points, own.points.back()) - observations.points.begin();
        sum += place < std::ssize(observations.points) ? observations.means[place] : 0;
    }
    return sum > own.means.back() ? own.means.back() / sum : 1;
}

}  // namespace

std::vector<Draft> drafts_of(const Measurements& measurements, std::span<const Series> series,
                             const FitOptions& options) {
    check_points(measurements);
    check_options(measurements, options);
    std::vector<Draft> drafts(series.size());
    analysis::for_each_index(
        series.size(), [&](std::size_t index) { drafts[index] = draft_of(measurements, series[index], options); });
    return drafts;
}

UserTerms user_terms_of(const FitOptions& options) {
    UserTerms terms;
    for (const auto& term : options.terms) {
        terms.push_back(std::make_shared<const UserTerm>(term));
    }
    return terms;
}

std::shared_ptr<Posterior> finish(Draft& draft, const Measurements& measurements, const FitOptions& options) {
    auto& model = draft.model;
    if (!draft.surface) {
        model.error = model.error.empty() ? "no formula can be computed for these values; rescale them" : model.error;
        return nullptr;
    }
    auto posterior = std::make_shared<Posterior>();
    posterior->surface = std::move(draft.surface);
    posterior->reciprocal = draft.observed.reciprocal;
    posterior->is_percentage = is_bounded_percentage(*draft.series);
    posterior->failures = failures_of(measurements, *draft.series);
    if (!posterior->failures.empty() && !model.higher_is_better) {
        posterior->timeouts.emplace(*posterior->surface, posterior->failures);
    }
    carry_over(model, *posterior, options);
    describe(model, *posterior);
    name_suspects(draft, measurements, *posterior);
    posterior->contradicts_assumptions = contradicts_assumptions(draft, measurements, *posterior);
    model.posterior = posterior;
    return posterior;
}

void link_parts(const Measurements& measurements, std::span<const std::shared_ptr<Posterior>> posteriors) {
    for (auto& group : series_by_metric(measurements)) {
        std::erase_if(group, [&](std::size_t series) { return posteriors[series] == nullptr; });
        const CallTree tree(measurements, group);
        for (const auto& node : tree.nodes()) {
            if (const auto whole = tree.nodes()[node.holder].series; whole && node.series && tree.is_additive()) {
                posteriors[*whole]->parts.push_back(posteriors[*node.series]);
            }
        }
    }
    for (const auto& posterior : posteriors) {
        if (posterior && !posterior->parts.empty()) {
            posterior->parts_weight = weight_of_parts(*posterior);
        }
    }
}

std::vector<Model> restore(const Measurements& measurements, const FitOptions& options,
                           const std::function<std::optional<Findings>(std::size_t series)>& findings_of) {
    auto drafts = drafts_of(measurements, measurements.series, options);
    const auto terms = user_terms_of(options);
    std::vector<std::shared_ptr<Posterior>> posteriors(drafts.size());
    std::vector<Model> models(drafts.size());
    analysis::for_each_index(drafts.size(), [&](std::size_t index) {
        if (auto findings = findings_of(index); findings && drafts[index].model.error.empty()) {
            drafts[index].surface = std::make_unique<Surface>(std::move(*findings), terms);
        }
        posteriors[index] = finish(drafts[index], measurements, options);
        models[index] = std::move(drafts[index].model);
    });
    link_parts(measurements, posteriors);
    return models;
}

}  // namespace scalescout::modeler
