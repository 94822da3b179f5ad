#include "modeler/deviation/target.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::modeler {
namespace {

/// The slope at the edge of the data is taken over its last step, but over no less than this.
constexpr double least_span = 0.03;
/// A law that promises its slope to rise by more than this is rarely right.
constexpr double steep_rise = 0.4;
constexpr double nearly_whole = 0.15;
constexpr std::array slope_knots{-1.0, 0.0, 0.5, 1.0, 2.0, 3.0, 5.0};
/// A step or a rise of the slope counts as at most this large.
constexpr double greatest_change = 3;

}  // namespace

Target::Target(const Point& point, const Laws& laws, const Design& design, const Observations& observations)
    : places_(laws, observations, waypoints(point, observations)),
      site_(design.site_at(point, laws, places_, 0, observations)) {
    design.roughness.describe(site_);
    // The user has fixed the exponent, but the cost per unit is known no better than the law fits.
    for (const auto parameter : observations.varied) {
        const auto& axis = observations.axes[parameter];
        const double distance = axis.assumed_power ? std::log(point[parameter] / axis.values.back()) : 0;
        misfit_variance_ += distance > 0 && !laws.holds ? laws.residual_variance * distance / (1 + distance) : 0;
    }
    if (site_.dimensions < observations.varied.size() || !observations.within.known()) {
        return;
    }
    const auto distance_to = [&](const Site& site) {
        double distance = site.points > 1 ? INFINITY : 0;
        for (std::size_t axis = 0; axis < site.dimensions; ++axis) {
            distance += std::abs(site.axes[axis].u - site_.axes[axis].u);
        }
        return distance;
    };
    const auto nearest = std::ranges::min_element(design.sites, {}, distance_to);
    if (distance_to(*nearest) < sameness_reach) {
        measured_site_ = nearest - design.sites.begin();
        site_.shared_jitter = 1 - (distance_to(*nearest) / sameness_reach);
        site_.transient = site_.shared_jitter * nearest->transient;
    }
}

std::vector<Point> Target::waypoints(const Point& point, const Observations& observations) {
    std::vector<Point> points{point};
    for (const auto parameter : observations.varied) {
        const auto& axis = observations.axes[parameter];
        const double value = point[parameter];
        const double edge = std::clamp(value, axis.values.front(), axis.values.back());
        const double distance = value > 0 && value != edge ? axis.coordinate(value) - axis.coordinate(edge) : 0;
        const double span = std::max(axis.coordinate(edge) - axis.coordinate(axis.values.end()[-2]), least_span);
        if (distance != 0 && !axis.assumed_power) {
            excesses_.push_back({distance, axis.counts_cores, span});
        }
        if (distance > 0 && !axis.assumed_power) {
            points.emplace_back(point)[parameter] = edge;
            points.emplace_back(point)[parameter] = edge * std::exp(-span);
        }
    }
    return points;
}

void Target::evaluate(const Law& law, std::size_t columns, LawAtTarget& result) const {
    result.columns.resize(columns);
    const auto [level, variance] = places_.respond(law, 0, result.columns);
    result.level = level;
    result.variance = variance + misfit_variance_;
    result.drifts = {};
    result.spreads = {};
    const double jump = law.jumps.empty() ? 0 : std::clamp(law.jumps[0], -greatest_change, greatest_change);
    const auto log_ratio = [&](std::size_t place, std::size_t other) {
        const double ratio = std::log(places_.sum(law, place) / places_.sum(law, other));
        return std::isfinite(ratio) ? ratio : 0;
    };
    std::size_t edge = 1;
    for (const auto& [distance, counts_cores, span] : excesses_) {
        const auto drifts = std::span(result.drifts).subspan(counts_cores ? drift_names.size() : 0);
        const auto spreads = std::span(result.spreads).subspan(counts_cores ? spread_names.size() : 0);
        if (distance < 0) {
            spreads[place_in(spread_names, "a walk below the data")] -= static_cast<float>(distance);
            continue;
        }
        const double slope = log_ratio(0, edge) / distance;
        const double last_slope = log_ratio(edge, edge + 1) / span;
        const double change = std::clamp(slope - last_slope, -greatest_change, greatest_change);
        const double rise = std::max(change, 0.0);
        edge += 2;
        // A change of slope sets in gradually.
        const double late = distance * distance / (1 + distance);
        const double bounded = std::clamp(slope, slope_knots.front(), slope_knots.back());
        const auto knot =
            std::ranges::lower_bound(slope_knots.begin() + 1, slope_knots.end(), bounded) - slope_knots.begin();
        const double way = (bounded - slope_knots[knot - 1]) / (slope_knots[knot] - slope_knots[knot - 1]);
        drifts[0] += static_cast<float>(distance / (1 + distance));
        drifts[knot] += static_cast<float>((1 - way) * late);
        drifts[knot + 1] += static_cast<float>(way * late);
        drifts[place_in(drift_names, "per rise of the slope")] += static_cast<float>(rise * distance);
        drifts[place_in(drift_names, "per steep rise of the slope")] +=
            static_cast<float>(std::max(rise - steep_rise, 0.0) * distance);
        drifts[place_in(drift_names, "per fall of the slope")] += static_cast<float>((rise - change) * distance);
        // A curve that steepens mostly settles at the next whole slope, though a steeper law may fit its knee better.
        const double overshoot = std::clamp(slope - std::ceil(last_slope - nearly_whole), 0.0, rise);
        drifts[place_in(drift_names, "per rise past the next whole slope")] += static_cast<float>(overshoot * distance);
        result.drifts.back() += static_cast<float>(law.event == Event::step ? jump * late : 0);

        const double square = distance * distance;
        const double event = law.event == Event::regimes ? 1 : (law.event == Event::step ? jump * jump : 0);
        const std::array variances{distance,
                                   square,
                                   square * std::pow(std::clamp(slope - 1, 0.0, 1e3), 2),
                                   square * std::max(1 - std::abs(slope), 0.0),
                                   square * rise * rise,
                                   square * event};
        std::ranges::transform(variances, spreads, spreads.begin(),
                               [](double own, float sum) { return sum + static_cast<float>(own); });
    }
}

}  // namespace scalescout::modeler
