#include "answers/point_changes.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <numbers>
#include <set>

#include "base/order.hpp"
#include "modeler/search/priors.hpp"

namespace scalescout::analysis {
namespace {

/// A prediction takes time in proportion to the points, so only this many that one version lacks are compared.
constexpr std::size_t most_predicted_changes = 256;
/// How many steps between points the noise that the models know is worth.
constexpr double known_noise_weight = 2;
/// The median of |x - y| for two standard normal numbers.
constexpr double median_normal_gap = 0.954;

/// Without repetitions a model cannot tell a cliff from noise, so the old version's noise serves for both.
double run_variance(const Model& model, const Model& old_model) {
    return std::pow(has_repetitions(model) ? model.noise : std::max(old_model.noise, modeler::priors::usual_noise), 2);
}

/// Twice the variance of all changes but the greatest, since a small sample loses about half of it with that one.
double variance_below_greatest(std::span<const PointChange> changes) {
    Eigen::ArrayXd values(changes.size());
    std::ranges::transform(changes, values.begin(), [](const auto& point) { return point.change.median; });
    std::sort(values.begin(), values.end());
    const auto rest = values.head(values.size() - 1);
    return 2 * (rest - rest.mean()).square().sum() / static_cast<double>(rest.size() - 1);
}

/// The variance of a change, and its degrees of freedom. It comes from the steps between neighbours less their median,
/// which a trend does not move. Among few points one slowdown spoils half of the steps, so the others' scatter caps it.
std::pair<double, double> variance_between(std::span<const PointChange> changes) {
    if (changes.size() < 4) {
        return {};
    }
    std::vector<double> steps(changes.size() - 1);
    std::ranges::transform(changes.subspan(1), changes, steps.begin(),
                           [](const auto& next, const auto& last) { return next.change.median - last.change.median; });
    const double trend = modeler::quantile_of(steps);
    steps.erase(std::ranges::find(steps, trend));
    std::ranges::transform(steps, steps.begin(), [&](double step) { return std::abs(step - trend); });
    return {std::min(std::pow(modeler::quantile_of(steps) / median_normal_gap, 2), variance_below_greatest(changes)),
            static_cast<double>(steps.size())};
}

double mean_variance(std::span<const PointChange> changes) {
    double sum = 0;
    for (const auto& point : changes) {
        sum += std::pow(point.change.deviation(), 2);
    }
    return sum / static_cast<double>(changes.size());
}

modeler::Marginal with_variance(double median, double variance) {
    const double side = modeler::normal_95 * std::sqrt(variance);
    return {median, side, side};
}

}  // namespace

// Var(change) = max(v, (k b + w v) / (k + w)), where v comes from the noise of a run, and b from k steps between
// points. The latter holds what repetitions in one allocation do not show.
std::vector<PointChange> point_changes(const MeasuredVersion& before, const MeasuredVersion& after,
                                       std::vector<Point> points) {
    const auto lacking = std::ranges::stable_partition(
        points, [&](const Point& point) { return before.means.contains(point) && after.means.contains(point); });
    std::vector<Point> predicted(lacking.begin(), lacking.end());
    modeler::keep_evenly(predicted, most_predicted_changes);
    std::set<Point> chosen(points.begin(), lacking.begin());
    chosen.insert(predicted.begin(), predicted.end());

    const auto level_of = [&](const MeasuredVersion& version, const Point& point) -> std::optional<modeler::Marginal> {
        const auto found = version.means.find(point);
        if (found == version.means.end()) {
            return version.model.predict(point).low > 0 ? std::optional{log_cost({{version.model}}, point)}
                                                        : std::nullopt;
        }
        const auto [value, runs] = found->second;
        if (!(value > 0)) {
            return std::nullopt;
        }
        return with_variance(std::log(version.model.higher_is_better ? 1 / value : value),
                             run_variance(version.model, before.model) / static_cast<double>(runs));
    };
    std::vector<PointChange> changes;
    for (const auto& point : chosen) {
        if (const auto old_level = level_of(before, point), new_level = level_of(after, point);
            old_level && new_level) {
            changes.push_back({point, difference_of(*new_level, *old_level)});
        }
    }
    const auto [between, freedom] = variance_between(changes);
    for (auto& [at, change] : changes) {
        const double own = std::pow(change.deviation(), 2);
        const double pooled = std::lerp(own, between, freedom / (freedom + known_noise_weight));
        change = pooled > own ? with_variance(change.median, pooled) : change;
    }
    return changes;
}

// The cliff is change(point) - median(the changes below the edge); a median of n has the variance (pi / 2) v / n.
std::optional<Cliff> likeliest_cliff(std::span<const PointChange> changes, double tolerance, double level) {
    std::optional<Cliff> likeliest;
    std::size_t tries = 0;
    for (std::size_t parameter = 0; !changes.empty() && parameter < changes[0].at.size(); ++parameter) {
        const auto value_of = [&](const PointChange& point) { return point.at[parameter]; };
        const auto [least, greatest] = std::ranges::minmax(changes, {}, value_of);
        std::vector<double> below;
        for (const auto& point : changes) {
            if (value_of(point) < value_of(greatest)) {
                below.push_back(point.change.median);
            }
        }
        if (below.empty()) {
            continue;
        }
        const auto usual = with_variance(modeler::quantile_of(below), std::numbers::pi / 2 * mean_variance(changes) /
                                                                          static_cast<double>(below.size()));
        for (const auto& point : changes) {
            if (value_of(point) < value_of(greatest)) {
                continue;
            }
            ++tries;
            const auto growth = ratio_of(difference_of(point.change, usual), tolerance, level);
            if (!likeliest || growth.above > likeliest->growth.above) {
                likeliest = {{point.at, point.at}, growth, ratio_of(point.change, tolerance, level)};
                likeliest->span.from[parameter] = value_of(least);
            }
        }
    }
    if (likeliest) {
        likeliest->growth.above = best_of(tries, likeliest->growth.above);
    }
    return likeliest;
}

std::optional<Slowdown> likeliest_slowdown(std::span<const PointChange> changes, double limit, double level) {
    if (changes.empty()) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(changes.size());
    double mean = 0;
    for (const auto& point : changes) {
        mean += point.change.median / count;
    }
    // If the mean exceeds the limit then some point does, and the mean is better known than any of them.
    Slowdown likeliest{.cost = ratio_of(with_variance(mean, mean_variance(changes) / count), limit, level)};
    for (const auto& [at, change] : changes) {
        auto cost = ratio_of(change, limit, level);
        cost.above = best_of(changes.size(), cost.above);
        if (cost.above > likeliest.cost.above) {
            likeliest = {at, cost};
        }
    }
    return likeliest;
}

}  // namespace scalescout::analysis
