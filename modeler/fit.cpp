#include <scalescout/fit.hpp>

#include <algorithm>
#include <array>
#include <map>

#include "base/parallel.hpp"
#include "modeler/assembly.hpp"
#include "modeler/data/offsets.hpp"
#include "modeler/data/profile.hpp"
#include "modeler/fit_with.hpp"
#include "modeler/laws/proposal.hpp"
#include "modeler/predictive/count_support.hpp"

namespace scalescout {
namespace {

using modeler::Draft;
using Group = std::vector<Draft*>;

/// The series of each metric, in an order that does not depend on that of the rows. A profiler's paths stand alone: the
/// thousands that are linear would talk the one that is not out of its law.
std::vector<Group> groups_of(std::vector<Draft>& drafts) {
    const bool is_profile = std::ranges::any_of(drafts, [](const Draft& draft) { return is_self_cost(*draft.series); });
    std::map<std::array<std::string_view, 3>, Group> by_metric;
    for (auto& draft : drafts) {
        if (draft.model.error.empty()) {
            const auto& series = *draft.series;
            const auto alone = is_profile && is_of_profile(series) ? series.region : std::string_view{};
            by_metric[{series.metric, series.unit, alone}].push_back(&draft);
        }
    }
    std::vector<Group> groups;
    for (auto& [metric, group] : by_metric) {
        std::ranges::stable_sort(
            group, {}, [](const Draft* draft) { return std::tie(draft->series->region, draft->series->categories); });
        groups.push_back(std::move(group));
    }
    return groups;
}

void share_offsets(const Group& group) {
    std::vector<modeler::Observations*> series(group.size());
    std::ranges::transform(group, series.begin(), [](Draft* draft) { return &draft->observed.observations; });
    modeler::allow_for_offsets(series);
}

void weigh_laws(Draft& draft, const modeler::Calibration& calibration, const FitOptions& options,
                const modeler::UserTerms& terms) {
    auto [observations, laws, set_aside] =
        modeler::propose_laws(std::move(draft.observed.observations), options.changes);
    if (!laws.laws.empty()) {
        const auto& prior = calibration.prior(context_of(observations));
        draft.surface =
            std::make_unique<modeler::Surface>(modeler::Findings{.observations = std::move(observations),
                                                                 .laws = std::move(laws),
                                                                 .set_aside = std::move(set_aside),
                                                                 .prior = {std::shared_ptr<void>(), &prior}},
                                               terms);
    }
}

}  // namespace

std::vector<Model> modeler::fit_with(const Calibration& calibration, const Measurements& measurements,
                                     std::span<const Series> series, const FitOptions& options) {
    auto drafts = drafts_of(measurements, series, options);
    const auto groups = groups_of(drafts);
    std::ranges::for_each(groups, share_offsets);
    const auto terms = user_terms_of(options);
    analysis::for_each_index(drafts.size(), [&](std::size_t index) {
        if (drafts[index].model.error.empty()) {
            weigh_laws(drafts[index], calibration, options, terms);
        }
    });

    std::vector<Siblings> siblings(groups.size());
    std::vector<const Siblings*> siblings_of(drafts.size());
    CountSupport counts;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const auto* draft : groups[group]) {
            if (draft->surface) {
                siblings[group].add(draft->surface->weights());
                counts.add(*draft->series, draft->surface->findings());
                siblings_of[draft - drafts.data()] = &siblings[group];
            }
        }
    }
    std::vector<std::shared_ptr<Posterior>> posteriors(drafts.size());
    std::vector<Model> models(drafts.size());
    analysis::for_each_index(drafts.size(), [&](std::size_t index) {
        auto& draft = drafts[index];
        if (draft.surface) {
            auto support = siblings_of[index]->support_for(draft.surface->weights());
            support.counts = counts.odds_for(*draft.series, draft.surface->findings());
            draft.surface->settle(support);
        }
        posteriors[index] = finish(draft, measurements, options);
        models[index] = std::move(draft.model);
    });
    if (series.size() > 1) {
        link_parts(measurements, posteriors);
    }
    return models;
}

std::vector<Model> fit(const Measurements& measurements, const FitOptions& options) {
    return modeler::fit_with(modeler::learned(), measurements, measurements.series, options);
}

Model fit(const Measurements& measurements, const Series& series, const FitOptions& options) {
    return std::move(modeler::fit_with(modeler::learned(), measurements, {&series, 1}, options).front());
}

}  // namespace scalescout
