#include "modeler/events/disturbance.hpp"

#include <algorithm>

#include "base/order.hpp"

namespace scalescout::modeler {
namespace {

// Judgements, checked on synth/'s heavy-tailed noise.
/// That a single run is disturbed, and that all of several which agree are.
constexpr double single_run_chance = 0.02;
constexpr double repeated_chance = 0.004;
/// A disturbance seldom saves time.
constexpr double slower_share = 0.85;
/// A residual stands out beyond this size, so many medians (three Gaussian deviations), and so many upper quartiles.
constexpr double least_disturbance = 0.12;
constexpr double medians = 4.5;
constexpr double quartiles = 1.5;
constexpr double least_odd_end = 0.07;
/// A last run that is this much faster than it should be has ended early.
constexpr double greatest_speedup = 5;
/// The points set aside must hold this share of the residual squares. Where they hold less, the formula misfits.
constexpr double least_squares_share = 0.5;
constexpr std::size_t least_judged_points = 5;
/// With fewer points, nothing but the edge itself tells what happens there.
constexpr std::size_t least_points_to_doubt_edge = 20;

bool is_line(const Observations& observations) {
    return observations.varied.size() == 1 && observations.positive;
}

/// The logarithm of a line's point over the ruler through the two before it.
double rise_over_ruler(const Observations& line, std::size_t point) {
    const auto place = [&](std::size_t own) { return line.coordinate(line.varied.front(), own); };
    const double reach = (place(point) - place(point - 1)) / std::max(place(point - 1) - place(point - 2), 1e-9);
    return std::log(line.means[point] / line.means[point - 1]) -
           (reach * std::log(line.means[point - 1] / line.means[point - 2]));
}

/// How far the most prominent spike of a line lies from the chord between its neighbours, on log-log paper; and 0 for
/// all other points. A kink is no spike.
std::vector<double> spike_of(const Observations& observations) {
    const auto place = [&](std::size_t point) { return observations.coordinate(observations.varied.front(), point); };
    const auto& means = observations.means;
    std::vector<double> heights(means.size());
    std::vector<double> sizes(means.size());
    for (std::size_t point = 1; point + 1 < means.size(); ++point) {
        const double along = (place(point) - place(point - 1)) / std::max(place(point + 1) - place(point - 1), 1e-9);
        const double between = means[point - 1] * std::pow(means[point + 1] / means[point - 1], along);
        heights[point] = std::log(means[point] / between) * means[point] / observations.scales[point];
        sizes[point] = std::abs(heights[point]);
    }
    const auto top = static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin());
    const double height = heights[top];
    // A spike drags the chords of its two neighbours, which then lie half as far on the other side.
    bool is_spike = top > 0;
    for (const auto beside : {top - 1, top + 1}) {
        if (beside > 0 && beside < heights.size() - 1) {
            sizes[beside] = std::abs(heights[beside] + (height / 2));
            is_spike = is_spike && sizes[beside] < std::abs(height) / 4;
        }
    }
    std::ranges::fill(heights, 0);
    heights[top] = is_spike && std::abs(height) > medians * quantile_of(std::span(sizes).subspan(1, sizes.size() - 2))
                       ? height
                       : 0;
    return heights;
}

/// For each point, whether a neighbour errs the same way by half as much. That is a deviation, not a disturbance.
std::vector<bool> have_company(const std::vector<double>& residuals, const Observations& observations) {
    std::vector<bool> found(residuals.size());
    for (const auto parameter : observations.varied) {
        for (const auto& line : observations.lines(parameter)) {
            for (std::size_t next = 1; next < line.size(); ++next) {
                for (const auto& [own, other] :
                     {std::pair(line[next], line[next - 1]), std::pair(line[next - 1], line[next])}) {
                    found[own] = found[own] || residuals[other] / residuals[own] > 0.5;
                }
            }
        }
    }
    return found;
}

// A disturbed point's residual r has the density exp(-|r|).
Disturbance standing_out(const std::vector<double>& residuals, const Observations& observations) {
    std::vector<double> sizes(residuals.size());
    std::ranges::transform(residuals, sizes.begin(), [](double residual) { return std::abs(residual); });
    const double limit =
        std::max({least_disturbance, medians * quantile_of(sizes), quartiles * quantile_of(sizes, 0.75)});
    if (std::ranges::max(sizes) < limit) {
        return {};
    }
    const auto accompanied = have_company(residuals, observations);
    Disturbance found;
    double surplus = 0;
    for (std::size_t point = 0; point < residuals.size(); ++point) {
        const bool repeated = observations.within.freedom >= static_cast<double>(observations.size()) / 2;
        const bool is_evidence =
            (repeated || residuals.size() < least_points_to_doubt_edge) && on_edge(observations, point, true);
        const bool kept = std::abs(residuals[point]) < limit || is_evidence || accompanied[point];
        surplus += ((kept ? 0 : 1) - least_squares_share) * residuals[point] * residuals[point];
        if (kept) {
            found.kept.push_back(point);
            continue;
        }
        found.set_aside.push_back(point);
        const double chance =
            (repeated ? repeated_chance : single_run_chance) * (residuals[point] > 0 ? slower_share : 1 - slower_share);
        found.log_evidence += std::log(chance) - std::abs(residuals[point]);
    }
    return surplus > 0 ? found : Disturbance{};
}

}  // namespace

bool on_edge(const Observations& observations, std::size_t point, bool either_end) {
    return std::ranges::any_of(observations.varied, [&](std::size_t parameter) {
        const auto& axis = observations.axes[parameter];
        return axis.places[point] + 1 == axis.values.size() || (either_end && axis.places[point] == 0);
    });
}

Disturbance find_disturbance(const std::vector<double>& residuals, bool is_clean, const Observations& observations) {
    if (observations.size() < least_judged_points) {
        return {};
    }
    // On a short line, one large disturbance may have drawn the formula away from all the other points.
    const auto spike =
        is_line(observations) && !is_clean ? standing_out(spike_of(observations), observations) : Disturbance{};
    return spike.set_aside.size() == 1 ? spike : standing_out(residuals, observations);
}

bool ends_oddly(const Observations& observations) {
    if (!is_line(observations) || observations.size() < least_judged_points) {
        return false;
    }
    std::vector<double> misses;
    for (std::size_t point = 2; point + 1 < observations.size(); ++point) {
        misses.push_back(std::abs(rise_over_ruler(observations, point)));
    }
    return std::abs(rise_over_ruler(observations, observations.size() - 1)) >
           std::max(least_odd_end, medians * quantile_of(misses));
}

bool ends_in_failure(const Observations& observations) {
    const auto& means = observations.means;
    // After a spike, the fall is the way back.
    return ends_oddly(observations) && greatest_speedup * means.back() < std::min(means.end()[-2], means.end()[-3]) &&
           rise_over_ruler(observations, means.size() - 1) < -std::log(greatest_speedup);
}

}  // namespace scalescout::modeler
