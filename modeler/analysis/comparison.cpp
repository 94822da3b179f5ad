#include "modeler/analysis/comparison.hpp"

#include <algorithm>
#include <set>

#include "modeler/predictive/belief.hpp"

namespace scalescout::analysis {
namespace {

using modeler::Marginal;

/// The distribution of `a - b`, where the two have this correlation: Var = s_a^2 + s_b^2 - 2 rho s_a s_b, on each side.
/// With a high correlation, like sides move together; with none, it is the opposite ones that add up.
Marginal difference_of(const Marginal& a, const Marginal& b, double correlation) {
    const auto side = [&](double own, double like, double opposite) {
        const double other = std::lerp(opposite, like, std::max(correlation, 0.0));
        return std::sqrt(std::max((own * own) + (other * other) - (2 * correlation * own * other), 0.0));
    };
    return {a.median - b.median, side(a.lower, b.lower, b.upper), side(a.upper, b.upper, b.lower)};
}

Marginal growth_of(const modeler::Belief& ends) {
    return difference_of(ends.marginals[1], ends.marginals[0], ends.directions.row(0).dot(ends.directions.row(1)));
}

Ratio ratio_of(const Marginal& old_log, const Marginal& new_log, double tolerance, double level) {
    const auto change = difference_of(new_log, old_log, 0);
    return {.value = std::exp(change.median),
            .low = std::exp(change.quantile((1 - level) / 2)),
            .high = std::exp(change.quantile((1 + level) / 2)),
            .above = 1 - change.below(std::log1p(tolerance)),
            .below = change.below(-std::log1p(tolerance))};
}

bool varied_alone(const std::vector<Point>& points, std::size_t parameter) {
    std::set<Point> others;
    return std::ranges::any_of(std::set(points.begin(), points.end()), [&](Point point) {
        point[parameter] = 0;
        return !others.insert(std::move(point)).second;
    });
}

}  // namespace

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
        const auto growth = ratio_of(growth_of(old_belief), growth_of(new_belief), tolerance, level);
        // One parameter names the cause better than all together, which come last.
        if (!worst || concern(growth) >= concern(worst->growth) + 0.01) {
            worst = {span, old_to / old_from, new_to / new_from, growth,
                     ratio_of(old_belief.marginals[1], new_belief.marginals[1], tolerance, level)};
        }
    }
    return worst;
}

}  // namespace scalescout::analysis
