#include "modeler/predictive/mixture.hpp"

#include <algorithm>

#include "modeler/search/priors.hpp"

namespace scalescout::modeler {
namespace {

/// Levels within about this distance are averaged, and those further apart outvote each other.
constexpr double softness = 0.03;
/// A formula that is further off than this counts as no further.
constexpr double greatest_distance = 3;

struct Vote {
    double level;
    double weight;
};

/// argmin_m sum w sqrt((m - level)^2 + softness^2), a median that moves smoothly, by Weiszfeld's iteration.
double soft_median(std::vector<Vote>& votes, double total) {
    std::ranges::sort(votes, {}, &Vote::level);
    double left = total / 2;
    double median = std::ranges::find_if(votes, [&](const Vote& vote) { return (left -= vote.weight) <= 0; })->level;
    for (int iteration = 0; iteration < 20; ++iteration) {
        double pull = 0;
        double stiffness = 0;
        for (const auto& [level, weight] : votes) {
            const double share = weight / std::sqrt(((level - median) * (level - median)) + (softness * softness));
            pull += share * (level - median);
            stiffness += share;
        }
        median += pull / stiffness;
        if (std::abs(pull) < 1e-4 * stiffness) {
            break;
        }
    }
    return median;
}

/// How much wider than a Gaussian's the 90% interval of Student's t is (Cornish and Fisher's expansion).
double student_widening(double freedom) {
    return 1 + (0.93 / freedom) + (1.1 / (freedom * freedom));
}

}  // namespace

FormulaMixture::FormulaMixture(std::vector<Component> components, UserTerms user_terms,
                               const Observations& observations)
    : components_(std::move(components)),
      user_terms_(std::move(user_terms)),
      link_(observations),
      noise_freedom_(priors::noise_freedom + observations.within.freedom) {
    components_.shrink_to_fit();
}

Place FormulaMixture::place_of(Point point) const {
    const auto count = point.size();
    for (const auto& term : user_terms_) {
        point.push_back(term->function(std::span(point).first(count)));
    }
    return Place(std::move(point));
}

Marginal FormulaMixture::at(const Point& point) const {
    return weigh(place_of(point), true);
}

double FormulaMixture::median(const Place& place) const {
    return weigh(place, false).median;
}

// Each side's half-width joins the formulas' own doubt with their mean distance from the median on that side, which
// for a Gaussian is sigma / sqrt(2 pi).
Marginal FormulaMixture::weigh(const Place& place, bool with_interval) const {
    thread_local std::vector<Vote> votes;
    votes.clear();
    double total = 0;
    double own = 0;
    TermVector loadings;
    for (const auto& component : components_) {
        if (!component.stretch.holds(place.values)) {
            continue;
        }
        // Terms that overflow with opposite signs give NaN.
        const double value = component.respond(place, with_interval ? &loadings : nullptr);
        votes.push_back({std::isnan(value) ? Link::overflow : link_.level(value), component.probability});
        total += component.probability;
        if (with_interval) {
            const double deviation = std::fmin(std::asinh((loadings / link_.scale(value)).norm()), greatest_distance);
            own += component.probability * deviation * student_widening(noise_freedom_ + component.spare_points);
        }
    }
    Marginal marginal{.median = soft_median(votes, total)};
    if (with_interval) {
        for (const auto& [level, weight] : votes) {
            const double distance = std::min(std::abs(level - marginal.median), greatest_distance);
            (level < marginal.median ? marginal.lower : marginal.upper) += weight * distance;
        }
        for (double* side : {&marginal.lower, &marginal.upper}) {
            *side = normal_95 * std::sqrt((own * own) + (2 * std::numbers::pi * *side * *side)) / total;
        }
    }
    return marginal;
}

}  // namespace scalescout::modeler
