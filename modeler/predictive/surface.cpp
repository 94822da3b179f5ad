#include "modeler/predictive/surface.hpp"

#include <algorithm>

#include "modeler/search/misfit.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_kept_outlooks = 512;
/// The half-width of the 90% interval of an exponent of which nothing was measured. A judgement.
constexpr double unknown_exponent = 1.65;
/// Over about this distance beyond the edge, each rule moves to its own idea of the level there.
constexpr double settling_distance = 0.15;
/// A formula is exact if it is this close, with two points to spare or one that was repeated: by chance, one in
/// thousands would be.
constexpr double exact_error = 1e-5;
/// Values closer than this, on a log scale, give no slope.
constexpr double least_span = 1e-8;

double spare_points_of(const std::vector<Component>& leaders) {
    double spare = 0;
    for (const auto& leader : leaders) {
        spare += leader.spare_points;
    }
    return spare;
}

FitQuality quality_of(const Observations& observations, const std::vector<Component>& leaders,
                      const FormulaMixture& formulas, const DiscrepancyProcess& discrepancy) {
    FitQuality quality{.correlation = discrepancy.correlation(),
                       .spare_points = leaders.back().spare_points,
                       .terms = static_cast<double>(leaders.back().hypothesis.term_count),
                       .parameters = static_cast<double>(observations.varied.size())};
    Scatter scatter{.freedom = std::max(spare_points_of(leaders), 1.0)};
    double per_run = 0;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double square = std::pow(discrepancy.residuals()[point], 2);
        quality.misfit += square;
        scatter.squares += observations.repetitions[point] * square;
        per_run += 1 / observations.repetitions[point] / static_cast<double>(observations.size());
    }
    quality.misfit = std::sqrt(quality.misfit / scatter.freedom);
    if (observations.within.known()) {
        quality.standard_error = std::sqrt(observations.within.variance() * per_run);
        quality.lack_of_fit = lack_of_fit(scatter, observations.within);
    }
    double total = 0;
    for (const auto& component : formulas.components()) {
        const double probability = std::isinf(component.stretch.last) ? component.probability : 0;
        total += probability;
        quality.regimes += std::isinf(component.stretch.after) ? 0 : probability;
        quality.exact +=
            component.fit_error < exact_error && component.spare_points >= (observations.within.known() ? 1 : 2)
                ? probability
                : 0;
    }
    quality.exact = std::min(quality.exact / total, 1.0);
    return quality;
}

/// The inverse of `Axis::coordinate`, for a step from a measured value.
double moved(const Axis& axis, double value, double distance) {
    const double shift = std::exp(axis.coordinate(0)) * (axis.values.front() > 0 ? 0 : 1);
    return ((value + shift) * std::exp(distance)) - shift;
}

}  // namespace

Surface::Surface(Observations observations, Explanation explanation, UserTerms user_terms,
                 std::shared_ptr<const Surroundings> surroundings, std::size_t id, Gate gate)
    : observations_(std::move(observations)),
      leaders_(std::move(explanation.leaders)),
      formulas_(std::move(explanation.components), std::move(user_terms), observations_),
      discrepancy_(observations_, formulas_, spare_points_of(leaders_)),
      quality_(quality_of(observations_, leaders_, formulas_, discrepancy_)),
      surroundings_(std::move(surroundings)),
      id_(id),
      gate_(gate) {}

double Surface::noise() const {
    return std::sqrt(discrepancy_.run_variance() + observations_.offset_variance);
}

Marginal Surface::within(const Point& point, const Marginal& formula) const {
    const auto local = discrepancy_.at(observations_, point);
    const auto side = [&](double width) {
        return std::sqrt((normal_95 * normal_95 * local.variance) + std::pow((1 - local.support) * width, 2));
    };
    return {formula.median + local.mean, side(formula.lower), side(formula.upper)};
}

Frontier Surface::frontier_at(const Point& edge, std::size_t parameter, bool upward) const {
    const auto& axis = observations_.axes[parameter];
    const auto count = axis.values.size();
    const double sign = upward ? 1 : -1;
    const auto place_of = [&](std::size_t step) { return upward ? step : count - 1 - step; };
    std::vector<double> positions(count);
    std::vector<double> measured_levels(count, NAN);
    for (std::size_t step = 0; step < count; ++step) {
        positions[step] = sign * axis.coordinate_at(place_of(step));
    }
    for (std::size_t point = 0; point < observations_.size(); ++point) {
        const auto agrees = [&](std::size_t other) {
            return other == parameter || observations_.value(other, point) == edge[other];
        };
        if (std::ranges::all_of(observations_.varied, agrees)) {
            measured_levels[axis.places[point]] = formulas_.link().level(observations_.means[point]);
        }
    }

    Line line;
    double support = 0;
    double last_support = 1;
    auto point = edge;
    for (const auto step : spaced_places(positions)) {
        double level = measured_levels[place_of(step)];
        last_support = 1;
        if (std::isnan(level)) {
            point[parameter] = axis.values[place_of(step)];
            const auto local = discrepancy_.at(observations_, point, false);
            level = formulas_.median(formulas_.place_of(point)) + local.mean;
            last_support = local.support * local.support;
        }
        line.positions.push_back(positions[step]);
        line.levels.push_back(level);
        support += last_support;
    }

    Frontier frontier{.trend = Trend(line),
                      .quality = quality_,
                      .upward = upward,
                      .counts_cores = surroundings_->counts_cores[parameter],
                      .measured = support / static_cast<double>(line.levels.size()),
                      .end_measured = last_support,
                      .formula_edge = formulas_.at(edge)};
    const bool comparable = upward && observations_.positive;
    const LinePool none;
    frontier.analogues = (comparable ? surroundings_->pools[parameter] : none).analogues_of(frontier.trend, id_);
    frontier.whole_power = whole_power_of(line, frontier.trend.rounded.slope, quality_.standard_error);
    // Levels that were filled in have no noise to judge by.
    frontier.whole_power.probability *= std::pow(frontier.measured, 8);
    frontier.edge = within(edge, frontier.formula_edge);
    constexpr double doubling = std::numbers::ln2;
    point[parameter] = moved(axis, edge[parameter], sign * doubling);
    frontier.formula_soon = (formulas_.median(formulas_.place_of(point)) - frontier.formula_edge.median) / doubling;
    point[parameter] = moved(axis, edge[parameter], sign * 3 * doubling);
    const auto later = formulas_.at(point);
    frontier.formula_later = (later.median - frontier.formula_edge.median) / (3 * doubling);
    frontier.formula_width = later.lower + later.upper;
    return frontier;
}

std::shared_ptr<const Surface::Outlook> Surface::outlook_at(const Point& edge, std::size_t parameter,
                                                            bool upward) const {
    const std::scoped_lock lock(mutex_);
    if (const auto found = outlooks_.find(std::tie(parameter, upward, edge)); found != outlooks_.end()) {
        return found->second;
    }
    if (outlooks_.size() == most_kept_outlooks) {
        outlooks_.clear();
    }
    const auto frontier = frontier_at(edge, parameter, upward);
    const auto features = features_of(frontier);
    return outlooks_[{parameter, upward, edge}] = std::make_shared<const Outlook>(frontier, features, gate_(features));
}

void Surface::forget_outlooks() const {
    const std::scoped_lock lock(mutex_);
    outlooks_.clear();
}

Extrapolation Surface::extrapolation_to(const Point& point) const {
    auto edge = point;
    std::vector<std::pair<std::size_t, double>> ways;
    double length = 0;
    bool to_zero = false;
    for (const auto parameter : observations_.varied) {
        const auto& axis = observations_.axes[parameter];
        edge[parameter] = std::clamp(point[parameter], axis.values.front(), axis.values.back());
        const double way = edge[parameter] == point[parameter]
                               ? 0
                               : axis.coordinate(point[parameter]) - axis.coordinate(edge[parameter]);
        if (way != 0 && axis.coordinate_at(axis.values.size() - 1) - axis.coordinate_at(0) > least_span) {
            ways.emplace_back(parameter, way);
            length += std::abs(way);
            to_zero = to_zero || point[parameter] == 0;
        }
    }
    const auto formula = formulas_.at(point);
    if (ways.empty()) {
        return {.edge = within(point, formula)};
    }

    Extrapolation extrapolation;
    extrapolation.legs.reserve(ways.size());
    const double settled = -std::expm1(-length / settling_distance);
    for (const auto& [parameter, way] : ways) {
        const auto outlook = outlook_at(edge, parameter, way > 0);
        const auto& frontier = outlook->frontier;
        const double distance = std::abs(way);
        const double share = settled * distance / length;
        const auto& [probability, slope, offset] = frontier.whole_power;
        extrapolation.legs.push_back(
            {outlook->features, candidates_of(frontier, distance, share), distance, outlook->gate, probability,
             (slope * distance) + (share * (frontier.trend.level + offset - frontier.edge.median))});
        const auto& start = frontier.formula_edge;
        const auto gained = [](double now, double before) {
            return std::sqrt(std::max((now * now) - (before * before), 0.0));
        };
        extrapolation.edge = frontier.edge;
        extrapolation.formula = {formula.median - start.median + (settled * (start.median - frontier.edge.median)),
                                 gained(formula.lower, start.lower), gained(formula.upper, start.upper)};
    }
    // On log-log paper zero is infinitely far, and so are the values around it of a metric that changes sign.
    const bool off_paper = to_zero || !formulas_.link().is_logarithmic(extrapolation.edge.median);
    extrapolation.least_trust = off_paper ? 1 : quality_.exact;
    return extrapolation;
}

Marginal Surface::at(const Point& point) const {
    auto marginal = stack(extrapolation_to(point));
    for (const auto parameter : observations_.parameters) {
        if (const auto& axis = observations_.axes[parameter]; !axis.varies()) {
            const double width =
                unknown_exponent * (axis.coordinate(point[parameter]) - axis.coordinate(axis.values.front()));
            marginal.lower = std::hypot(marginal.lower, width);
            marginal.upper = std::hypot(marginal.upper, width);
        }
    }
    return marginal;
}

}  // namespace scalescout::modeler
