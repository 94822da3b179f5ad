#include "modeler/predictive/mixture.hpp"

#include <algorithm>
#include <cmath>

#include "modeler/numeric/vector_versions.hpp"

namespace scalescout::modeler {
namespace {

struct Cumulative {
    double below = 0;
    double density = 0;
};

// With s = t / sqrt(4 + t^2), Student's distribution function is 1/2 + 3/4 s (1 - s^2 / 3), and its density is
// 3/8 (1 - s^2)^(5/2).
SCALESCOUT_VECTOR_VERSIONS Cumulative cumulative_at(std::span<const Component> components, const ByKind& skew,
                                                    double level) {
    const auto down = 1 / skew;
    const auto per_half = 2 / (skew + down);
    ByKind below{};
    ByKind density{};
    for (const auto& [probability, centre, scale] : components) {
        const auto distance = ByKind::all(level) - centre;
        const auto side = where_positive(distance, skew, down);
        const auto width = scale * side * 2;
        const auto inverse = 1 / root_of((width * width) + (distance * distance));
        const auto s = distance * inverse;
        const auto cosine = width * inverse;
        const auto square = cosine * cosine;
        below += probability * ((down * 0.5) + (side * s * ((square * 0.25) + 0.5)));
        density += probability * side * square * square * inverse * 0.75;
    }
    return {(below * per_half).sum(), (density * per_half).sum()};
}

/// Newton's method, with bisection wherever a step would leave the bracket.
double quantile_of(std::span<const Component> components, const ByKind& skew, double probability, double start,
                   double low, double high) {
    double level = std::clamp(start, low, high);
    for (int step = 0; step < 100; ++step) {
        const auto [below, density] = cumulative_at(components, skew, level);
        (below < probability ? low : high) = level;
        const double next = level + ((probability - below) / density);
        const bool is_inside = next >= low && next <= high;
        level = is_inside ? next : (low + high) / 2;
        // The last step squares this error.
        if ((is_inside && std::abs(probability - below) < 1e-5) || high - low < 1e-9) {
            break;
        }
    }
    return level;
}

SCALESCOUT_VECTOR_VERSIONS void fill_component(const LawAtTarget& law, const Moments& moments, const ByKind& size,
                                               const Prior& prior, Component& component) {
    auto centre = moments.mean + law.level;
    auto variance = (moments.variance * size * prior.inflation) + law.variance;
    for (std::size_t index = 0; index < law.drifts.size(); ++index) {
        centre += prior.drifts[index] * law.drifts[index];
    }
    for (std::size_t index = 0; index < law.spreads.size(); ++index) {
        variance += prior.spread_variances[index] * law.spreads[index];
    }
    component.centre = at_least(centre, -Link::overflow);
    component.scale = root_of(at_least(variance, 1e-18));
}

}  // namespace

Component component_of(const ByKind& probability, const LawAtTarget& law, const Moments& moments, const ByKind& size,
                       const Prior& prior) {
    Component component{probability};
    fill_component(law, moments, size, prior, component);
    return component;
}

Marginal marginal_of(std::span<const Component> components, const ByKind& skew) {
    constexpr double reach = 20;
    double low = INFINITY;
    double high = -INFINITY;
    double start = 0;
    double scale = 0;
    double greatest = 0;
    for (const auto& component : components) {
        const auto kind = component.probability.greatest_kind();
        if (component.probability[kind] > greatest) {
            greatest = component.probability[kind];
            start = component.centre[kind];
            scale = component.scale[kind];
        }
        const auto above = component.centre + (component.scale * reach);
        const auto under = (component.scale * reach) - component.centre;
        high = std::max(high, above[above.greatest_kind()]);
        low = std::min(low, -under[under.greatest_kind()]);
    }
    const double median = quantile_of(components, skew, 0.5, start, low, high);
    return {median, median - quantile_of(components, skew, 0.05, median - (2 * scale), low, median),
            quantile_of(components, skew, 0.95, median + (2 * scale), median, high) - median};
}

}  // namespace scalescout::modeler
