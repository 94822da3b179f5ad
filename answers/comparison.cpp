#include "answers/comparison.hpp"

#include <algorithm>
#include <set>

#include "modeler/predictive/belief.hpp"

namespace scalescout::analysis {
namespace {

using modeler::Marginal;

/// Beyond this many tries, a correction would rest on tails of the distributions that nothing has tested.
constexpr std::size_t most_counted_tries = 100;

/// Without repetitions, a few points may lie on a formula by chance. Their growth is then no better known than one
/// run is, in the noisier of the two versions.
Marginal growth_of(const modeler::Belief& ends, const Model& model, double noise) {
    auto growth =
        difference_of(ends.marginals[1], ends.marginals[0], ends.directions.row(0).dot(ends.directions.row(1)));
    for (double* side : {&growth.lower, &growth.upper}) {
        *side = has_repetitions(model) ? *side : std::max(*side, modeler::normal_95 * noise);
    }
    return growth;
}

bool varied_alone(const std::vector<Point>& points, std::size_t parameter) {
    std::set<Point> others;
    return std::ranges::any_of(std::set(points.begin(), points.end()), [&](Point point) {
        point[parameter] = 0;
        return !others.insert(std::move(point)).second;
    });
}

}  // namespace

// Var = s_a^2 + s_b^2 - 2 rho s_a s_b, on each side.
// With a high correlation, like sides move together; with none, it is the opposite ones that add up.
Marginal difference_of(const Marginal& a, const Marginal& b, double correlation) {
    const auto side = [&](double own, double like, double opposite) {
        const double other = std::lerp(opposite, like, std::max(correlation, 0.0));
        return std::sqrt(std::max((own * own) + (other * other) - (2 * correlation * own * other), 0.0));
    };
    return {a.median - b.median, side(a.lower, b.lower, b.upper), side(a.upper, b.upper, b.lower)};
}

Ratio ratio_of(const Marginal& change, double tolerance, double level) {
    return {.value = std::exp(change.median),
            .low = std::exp(change.quantile((1 - level) / 2)),
            .high = std::exp(change.quantile((1 + level) / 2)),
            .above = 1 - change.below(std::log1p(tolerance)),
            .below = change.below(-std::log1p(tolerance))};
}

Marginal log_cost(const Total& total, const Point& point) {
    const auto cost = total.cost(point, 0.9);
    const auto level = [](double value) { return std::log(std::clamp(value, 1e-300, 1e300)); };
    return {level(cost.value), level(cost.value) - level(cost.low), level(cost.high) - level(cost.value)};
}

double best_of(std::size_t count, double probability) {
    return std::max(1 - (static_cast<double>(std::min(count, most_counted_tries)) * (1 - probability)), 0.0);
}

std::vector<Span> spans_towards(const std::vector<Point>& points, const Point& to) {
    std::vector<Span> spans;
    Point corner = to;
    bool varied_together = false;
    for (std::size_t parameter = 0; parameter < to.size() && !points.empty(); ++parameter) {
        const auto [least, greatest] = std::ranges::minmax(points, {}, [&](const Point& p) { return p[parameter]; });
        if (least[parameter] >= std::min(greatest[parameter], to[parameter])) {
            continue;
        }
        corner[parameter] = least[parameter];
        if (varied_alone(points, parameter)) {
            spans.push_back({to, to});
            spans.back().from[parameter] = least[parameter];
        } else {
            varied_together = true;
        }
    }
    if (varied_together || spans.size() > 1) {
        spans.push_back({corner, to});
    }
    return spans;
}

std::optional<Comparison> compare(const Model& old_model, const Model& new_model, const std::vector<Span>& spans,
                                  double tolerance, double level) {
    // A likely loss outranks any gain, and a likely gain outranks a small chance of loss.
    const auto concern = [&](const Ratio& ratio) {
        return ratio.above > 1 - level ? 1 + ratio.above : std::max(ratio.above, ratio.below);
    };
    const auto cost_ratio = [&](const Marginal& before, const Marginal& after) {
        return ratio_of(old_model.higher_is_better ? difference_of(before, after) : difference_of(after, before),
                        tolerance, level);
    };
    const double noise = std::max(old_model.noise, new_model.noise);
    std::optional<Comparison> worst;
    for (const auto& span : spans) {
        const double old_from = old_model.predict(span.from).value;
        const double new_from = new_model.predict(span.from).value;
        const double old_to = old_model.predict(span.to).value;
        const double new_to = new_model.predict(span.to).value;
        if (!(std::min({old_from, new_from, old_to, new_to}) > 0)) {
            continue;
        }
        const std::vector<Point> ends{span.from, span.to};
        const auto old_belief = modeler::belief_at(old_model, ends);
        const auto new_belief = modeler::belief_at(new_model, ends);
        const auto growth =
            cost_ratio(growth_of(old_belief, old_model, noise), growth_of(new_belief, new_model, noise));
        // One parameter names the cause better than all together, which come last.
        if (!worst || concern(growth) >= concern(worst->growth) + 0.01) {
            worst = {span, old_to / old_from, new_to / new_from, growth,
                     cost_ratio(old_belief.marginals[1], new_belief.marginals[1])};
        }
    }
    return worst;
}

}  // namespace scalescout::analysis
