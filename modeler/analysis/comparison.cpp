#include "modeler/analysis/comparison.hpp"

#include <algorithm>
#include <set>

#include "modeler/belief.hpp"
#include "modeler/numeric/distributions.hpp"

namespace scalescout::analysis {
namespace {

struct Gaussian {
    double weight = 0;
    double mean = 0;
    double variance = 0;
};

using Mixture = std::vector<Gaussian>;

/// The belief about a weighted sum of the logarithms at its points.
Mixture contrast_of(const modeler::Belief& belief, const Eigen::RowVector2d& weights) {
    const double discrepancy = belief.discrepancy.size() > 0 ? (weights * belief.discrepancy).squaredNorm() : 0;
    Mixture mixture;
    for (Eigen::Index h = 0; h < belief.weights.size(); ++h) {
        const auto first = belief.first_loading[h];
        const double spread =
            (weights * belief.loadings.middleCols(first, belief.first_loading[h + 1] - first)).squaredNorm();
        mixture.push_back({belief.weights[h], weights.dot(belief.log_values.col(h)), spread + discrepancy});
    }
    return mixture;
}

/// The probability that the new logarithm exceeds the old by less than `limit`.
double difference_below(const Mixture& old_log, const Mixture& new_log, double limit) {
    double sum = 0;
    for (const auto& a : old_log) {
        for (const auto& b : new_log) {
            const double deviation = std::sqrt(a.variance + b.variance + 1e-18);
            sum += a.weight * b.weight * normal_below((limit - b.mean + a.mean) / deviation);
        }
    }
    return std::clamp(sum, 0.0, 1.0);
}

Ratio tails_of(const Mixture& old_log, const Mixture& new_log, double tolerance) {
    return {.above = 1 - difference_below(old_log, new_log, std::log1p(tolerance)),
            .below = difference_below(old_log, new_log, -std::log1p(tolerance))};
}

Ratio ratio_of(const Mixture& old_log, const Mixture& new_log, double value, double tolerance, double level) {
    const auto quantile = [&](double share) {
        const auto short_of = [&](double limit) { return difference_below(old_log, new_log, limit) < share; };
        return value * std::exp(boundary_of([&](double x) { return short_of(std::log(value) + x); }, -16, 16, 18));
    };
    auto ratio = tails_of(old_log, new_log, tolerance);
    ratio.value = value;
    ratio.low = std::min(value, quantile((1 - level) / 2));
    ratio.high = std::max(value, quantile((1 + level) / 2));
    return ratio;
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
    const Eigen::RowVector2d growth(-1, 1);
    const Eigen::RowVector2d end(0, 1);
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
        const auto old_belief = modeler::belief_at(old_model, ends, 24);
        const auto new_belief = modeler::belief_at(new_model, ends, 24);
        const auto old_log = contrast_of(old_belief, growth);
        const auto new_log = contrast_of(new_belief, growth);
        // One parameter names the cause better than all together, which come last.
        if (worst && concern(tails_of(old_log, new_log, tolerance)) < concern(worst->growth) + 0.01) {
            continue;
        }
        worst = {.span = span, .old_growth = old_to / old_from, .new_growth = new_to / new_from};
        worst->growth = ratio_of(old_log, new_log, worst->new_growth / worst->old_growth, tolerance, level);
        worst->cost =
            ratio_of(contrast_of(old_belief, end), contrast_of(new_belief, end), new_to / old_to, tolerance, level);
    }
    return worst;
}

}  // namespace scalescout::analysis
