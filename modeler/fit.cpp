#include <fmt/format.h>
#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>

#include "modeler/explain.hpp"
#include "modeler/numeric/parallel.hpp"
#include "modeler/posterior.hpp"
#include "modeler/prior.hpp"

namespace scalescout {
namespace {

using modeler::Explanation;
using modeler::Observations;

constexpr std::size_t most_varied_parameters = 12;
/// Weights are inverse squares of the values, and must stay within the range of a double.
constexpr double greatest_size = 1e100;
/// How likely it is, before any run, that the formulas from another machine carry over.
constexpr double prior_trust = 0.8;

void check_points(const Measurements& measurements) {
    for (const auto& point : measurements.points) {
        if (point.size() != measurements.parameters.size()) {
            throw InputError(fmt::format("a point has {} values, but there are {} parameters", point.size(),
                                         measurements.parameters.size()));
        }
        for (std::size_t parameter = 0; parameter < point.size(); ++parameter) {
            if (!std::isfinite(point[parameter]) || point[parameter] < 0) {
                throw InputError(fmt::format("parameter {} has the value {}: values must be finite and not negative",
                                             measurements.parameters[parameter], point[parameter]));
            }
        }
    }
}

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

std::string fault_of(const Measurements& measurements, const Series& series) {
    for (const auto& sample : series.samples) {
        if (sample.point >= measurements.points.size()) {
            throw InputError(fmt::format("a sample of region \"{}\" refers to no point", series.region));
        }
        const double size = std::abs(sample.value);
        if (!(size < greatest_size) || (size != 0 && size < 1 / greatest_size)) {
            return fmt::format("the value {} is not between 1e-100 and 1e100 in size; rescale or drop it",
                               sample.value);
        }
    }
    return series.samples.empty() ? "it has no values" : "";
}

const modeler::Posterior* prior_for(const Series& series, const FitOptions& options) {
    const Model* found = nullptr;
    for (const auto& prior : options.priors) {
        if (prior.posterior && prior.region == series.region && prior.metric == series.metric &&
            (found == nullptr || prior.categories == series.categories)) {
            found = &prior;
        }
    }
    return found != nullptr && found->posterior->observations.positive ? found->posterior.get() : nullptr;
}

Explanation weigh_prior(Explanation fresh, const modeler::Posterior& prior, modeler::Posterior& posterior) {
    std::vector<Explanation> accounts{modeler::explain_with_prior(posterior.observations, prior), std::move(fresh)};
    const double inherited = accounts[0].log_evidence += std::log(prior_trust);
    accounts[1].log_evidence += std::log(1 - prior_trust);
    auto blended = modeler::blend(std::move(accounts));
    posterior.prior_share = std::exp(inherited - blended.log_evidence);
    const auto& likeliest = *std::ranges::max_element(prior.components, {}, &modeler::Component::probability);
    for (std::size_t parameter = 0; parameter < prior.observations.parameter_count; ++parameter) {
        posterior.prior_drifts.push_back(prior.drift(likeliest, parameter));
    }
    return blended;
}

void describe(Model& model, const modeler::Posterior& posterior, const Explanation& explanation) {
    const auto& observations = posterior.observations;
    model.formula = posterior.formula(explanation.leaders.back());
    for (const auto& leader : explanation.leaders) {
        double points = 0;
        Regime regime{.parameter = leader.stretch.parameter, .first = INFINITY};
        for (std::size_t point = 0; point < observations.size() && explanation.leaders.size() > 1; ++point) {
            const double value = observations.value(regime.parameter, point);
            if (value > leader.stretch.after && value <= leader.stretch.last) {
                regime.first = std::min(regime.first, value);
                regime.last = std::max(regime.last, value);
                points += 1;
            }
        }
        if (points > 0) {
            regime.formula = posterior.formula(leader);
            model.regimes.push_back(std::move(regime));
        }
        model.fit_error += leader.fit_error * (points > 0 ? points / static_cast<double>(observations.size()) : 1);
    }
    for (const auto& component : posterior.components) {
        model.noise += std::isinf(component.stretch.last) ? component.probability * component.noise : 0;
    }
}

Model fit_checked(const Measurements& measurements, const Series& series, const FitOptions& options) {
    Model model{.region = series.region,
                .metric = series.metric,
                .unit = series.unit,
                .categories = series.categories,
                .parameters = measurements.parameters,
                .error = fault_of(measurements, series),
                .sample_count = series.samples.size()};
    if (!model.error.empty()) {
        return model;
    }
    auto posterior = std::make_shared<modeler::Posterior>();
    const auto& observations = posterior->observations =
        modeler::observe(measurements, series, options.terms, model.suspects);
    model.point_count = observations.size();
    if (observations.varied_parameters().size() > most_varied_parameters) {
        model.error = fmt::format("more than {} parameters vary; choose fewer", most_varied_parameters);
        return model;
    }
    for (const auto& term : options.terms) {
        posterior->user_terms.push_back(std::make_shared<const UserTerm>(term));
    }

    auto explanation = modeler::explain(observations, options.changes);
    if (const auto* prior = prior_for(series, options); prior != nullptr && observations.positive) {
        explanation = weigh_prior(std::move(explanation), *prior, *posterior);
    }
    if (explanation.components.empty()) {
        model.error = "no formula can be computed for these values; rescale them";
        return model;
    }
    posterior->components = std::move(explanation.components);
    posterior->components.shrink_to_fit();
    describe(model, *posterior, explanation);
    model.posterior = std::move(posterior);

    for (const auto point : explanation.set_aside) {
        const double expected = model.predict(measurements.points[point]).value;
        std::erase_if(model.suspects, [&](const Suspect& suspect) { return suspect.sample.point == point; });
        for (const auto& sample : series.samples) {
            if (sample.point == point) {
                model.suspects.push_back({sample, expected});
            }
        }
    }
    std::ranges::stable_sort(model.suspects, {}, [](const Suspect& suspect) { return suspect.sample.line; });
    return model;
}

}  // namespace

std::vector<Model> fit(const Measurements& measurements, const FitOptions& options) {
    check_points(measurements);
    check_options(measurements, options);
    std::vector<Model> models(measurements.series.size());
    analysis::for_each_index(models.size(), [&](std::size_t index) {
        models[index] = fit_checked(measurements, measurements.series[index], options);
    });
    return models;
}

Model fit(const Measurements& measurements, const Series& series, const FitOptions& options) {
    check_points(measurements);
    check_options(measurements, options);
    return fit_checked(measurements, series, options);
}

}  // namespace scalescout
