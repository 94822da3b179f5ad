#include "modeler/predictive/surface.hpp"

#include <algorithm>
#include <cmath>

#include "modeler/laws/shown.hpp"
#include "modeler/progress/whole_time.hpp"

namespace scalescout::modeler {
namespace {

/// Less than this moves no quantile that is shown; and the same before the other series have had their say.
constexpr double least_probability = 2e-3;
constexpr double least_own_probability = 1e-5;
/// The only doubt about an exact law.
constexpr double rounding_error = 1e-9;

template <class Item>
void keep_only(std::vector<Item>& items, const std::vector<std::size_t>& kept) {
    std::vector<Item> few;
    few.reserve(kept.size());
    for (std::size_t index = 0; index < kept.size() && !items.empty(); ++index) {
        few.push_back(std::move(items[kept[index]]));
    }
    items = std::move(few);
}

}  // namespace

Surface::Surface(Findings findings, UserTerms user_terms)
    : Surface(findings, std::move(user_terms), Places(findings.laws, findings.observations)) {}

Surface::Surface(Findings& findings, UserTerms user_terms, const Places& places)
    : link_(findings.observations),
      design_(findings.laws, places, findings.observations),
      covariance_(design_.sites, *findings.prior),
      unseen_(findings.observations),
      user_terms_(std::move(user_terms)) {
    solved_.reserve(design_.laws.size());
    for (const auto& law : design_.laws) {
        solved_.push_back(covariance_.solve(law, *findings.prior));
    }
    const bool is_new = findings.probabilities.empty();
    if (is_new) {
        weights_ = weigh(findings.laws.keys(), traits_of(findings.laws, places, findings.observations), solved_,
                         design_.count, design_.confirmed, *findings.prior);
        findings.probabilities = weights_.probabilities;
    }
    findings_ = std::move(findings);
    if (is_new) {
        drop_improbable(least_own_probability, 0);
    }
}

void Surface::drop_improbable(double least, std::size_t spared) {
    std::vector<std::size_t> kept;
    double total = 0;
    for (std::size_t law = 0; law < solved_.size(); ++law) {
        if (const double probability = findings_.probabilities[law].sum(); probability >= least || law == spared) {
            kept.push_back(law);
            total += probability;
        }
    }
    keep_only(findings_.laws.laws, kept);
    keep_only(findings_.probabilities, kept);
    keep_only(design_.laws, kept);
    keep_only(solved_, kept);
    keep_only(weights_.probabilities, kept);
    keep_only(weights_.keys, kept);
    keep_only(weights_.law_odds, kept);
    for (auto& probability : findings_.probabilities) {
        probability = probability * (1 / total);
    }
}

void Surface::settle(const SiblingSupport& support) {
    auto& [observations, laws, probabilities, shown, set_aside, prior] = findings_;
    probabilities = with_support(std::move(probabilities), support, *prior);
    weights_ = Weights();

    Point beyond(observations.parameters.size());
    for (const auto parameter : observations.parameters) {
        beyond[parameter] =
            observations.axes[parameter].values.back() * (observations.axes[parameter].varies() ? 2 : 1);
    }
    beyond = with_user_terms(std::move(beyond));
    double level = 0;
    std::vector<double> totals;
    for (const auto& component : mixture_at(beyond, nullptr).components) {
        level += (component.probability * component.centre).sum();
        totals.push_back(component.probability.sum());
    }
    const auto chosen = law_to_show(laws, totals, observations, beyond, level);
    shown = laws.laws[chosen];
    double outliers = 0;
    for (std::size_t law = 0; law < totals.size(); ++law) {
        outliers += laws.laws[law].event == Event::outliers ? totals[law] : 0;
    }
    if (outliers > 0.5) {
        for (const auto point : laws.odd_points) {
            set_aside.insert(std::ranges::upper_bound(set_aside, observations.points[point]),
                             observations.points[point]);
        }
    }
    drop_improbable(least_probability, chosen);
    const auto work = laws.terms[design_.work_term].key();
    laws.drop_unused_terms(shown);
    shown = refitted(std::move(shown), laws, Places(laws, observations), observations);
    design_.work_term =
        static_cast<std::size_t>(std::ranges::find(laws.terms, work, &Product::key) - laws.terms.begin());
}

Point Surface::with_user_terms(Point point) const {
    const auto count = point.size();
    for (const auto& term : user_terms_) {
        point.push_back(term->function(std::span(point).first(count)));
    }
    return point;
}

Surface::Mixture Surface::mixture_at(const Point& point, Forecast* forecast) const {
    const auto& prior = *findings_.prior;
    const Target target(point, findings_.laws, design_, findings_.observations);
    const auto kriging = covariance_.krige(design_.sites, target.site(), target.measured_site(), prior);
    Mixture mixture;
    auto& components = mixture.components;
    components.reserve(solved_.size());
    thread_local LawAtTarget own;
    thread_local std::vector<ByKind> loadings;
    for (std::size_t law = 0; law < solved_.size(); ++law) {
        const auto& probability = findings_.probabilities[law];
        target.evaluate(findings_.laws.laws[law], design_.laws[law].columns.size(), own);
        const auto size = size_factor(solved_[law], design_.count, prior);
        auto moments = predict(design_.laws[law], solved_[law], kriging, own.columns, loadings);
        // The error of short runs has a size and a shape of its own, so it is added to the mixture afterwards.
        if (design_.shared_doubt.size() > 0) {
            const auto shared = loadings.back() * loadings.back();
            moments.variance = at_least(moments.variance - shared, 0);
            mixture.shared_error += (probability * root_of(shared)).sum();
        }
        components.push_back(findings_.laws.exact ? Component{probability, ByKind::all(own.level)}
                                                  : component_of(probability, own, moments, size, prior));
        if (forecast != nullptr) {
            const auto kind = probability.greatest_kind();
            const double scale = findings_.laws.exact ? 0 : std::sqrt(size[kind] * prior.inflation[kind]);
            std::ranges::transform(loadings, forecast->loadings.emplace_back(loadings.size()).begin(),
                                   [&](const ByKind& loading) { return scale * loading[kind]; });
        }
    }
    return mixture;
}

Marginal Surface::at(const Point& point, Forecast* forecast) const {
    auto [components, shared_error] = mixture_at(with_user_terms(point), forecast);
    // The skew is that of a series as it goes on, which one point does not.
    const auto skew = observations().varied.empty() ? ByKind::all(1) : findings_.prior->skew;
    auto marginal = findings_.laws.exact ? Marginal{components[0].centre[0], rounding_error, rounding_error}
                                         : marginal_of(components, skew);
    marginal.lower *= findings_.prior->widening;
    marginal.upper *= findings_.prior->widening;
    if (const auto& doubt = design_.shared_doubt; doubt.size() > 0) {
        const double carried = shared_error * doubt_per_scale / doubt.size();
        marginal.lower = std::hypot(marginal.lower, carried * doubt.lower);
        marginal.upper = std::hypot(marginal.upper, carried * doubt.upper);
    }
    if (forecast != nullptr) {
        forecast->median = marginal.median;
        forecast->components = std::move(components);
    }
    return unseen_.widened(marginal, point, findings_.observations);
}

// Without repetitions, all that varies from point to point counts as noise.
double Surface::noise() const {
    const auto& observations = findings_.observations;
    if (observations.within.known() || findings_.laws.exact) {
        return findings_.laws.exact ? 0 : std::sqrt(observations.within.variance() + observations.offset_variance);
    }
    const auto& variances = findings_.prior->kernel_variances;
    const auto white =
        variances[kernel_named("the noise of single runs")] +
        (variances[kernel_named("the noise that the residuals show")] * findings_.laws.residual_variance) +
        variances[jitter_kernel] + (variances[kernel_named("rough jitter")] * std::pow(design_.sites.back().jitter, 2));
    double noise = 0;
    for (std::size_t law = 0; law < solved_.size(); ++law) {
        noise +=
            (findings_.probabilities[law] * root_of(white * size_factor(solved_[law], design_.count, *findings_.prior)))
                .sum();
    }
    // One or two repetitions are little, but they are no less than what was seen.
    return std::max(noise, observations.within.freedom > 0 ? std::sqrt(observations.within.variance()) : 0);
}

}  // namespace scalescout::modeler
