#include "modeler/laws/response.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::modeler {
namespace {

bool has_free_factor(const Product& term) {
    return std::ranges::any_of(term.factors(), &Slot::is_free);
}

bool has_overlap(const Law& law) {
    return law.summands.size() > 1 && law.event != Event::regimes;
}

bool has_assumption(const Observations& observations) {
    return std::ranges::any_of(observations.varied,
                               [&](auto parameter) { return observations.axes[parameter].assumed_power.has_value(); });
}

/// At each of `count` places, whose value in an axis `value_at` gives. Empty for a term without free numbers. They are
/// taken relative to the largest measured value, so that the coefficient need not move with the number.
template <class ValueAt>
std::vector<double> sensitivities_of(const Product& term, const Observations& observations, std::size_t count,
                                     const ValueAt& value_at) {
    constexpr double step = 1e-3;
    std::vector<double> sums;
    for (const auto& factor : term.factors()) {
        if (!factor.is_free()) {
            continue;
        }
        const auto& family = families()[factor.family];
        const auto shape = factor.shape();
        const auto moved = family.moved(shape, step);
        const auto change = [&](double x) {
            const double log_x = std::log(x);
            return std::log(family.value(moved, x, log_x) / family.value(shape, x, log_x)) / step;
        };
        const double origin = change(observations.axes[factor.axis].values.back());
        sums.resize(count);
        for (std::size_t place = 0; place < count; ++place) {
            const double own = change(value_at(factor.axis, place)) - origin;
            sums[place] += std::isfinite(own) ? own : 0;
        }
    }
    return sums;
}

/// From 0 at `from` to 1 at `to`, on a log scale.
double way_between(const Axis& axis, double from, double to, double value) {
    const double start = axis.coordinate(from);
    return value <= from ? 0 : (value >= to ? 1 : (axis.coordinate(value) - start) / (axis.coordinate(to) - start));
}

}  // namespace

std::vector<Column> columns_of(const Law& law, const Laws& laws) {
    std::vector<Column> columns;
    columns.reserve(law.summands.size() + 3);
    for (const auto& summand : law.summands) {
        columns.push_back(Column::coefficient);
        if (has_free_factor(laws.terms[summand.term])) {
            columns.push_back(Column::shape);
        }
    }
    columns.insert(columns.end(), has_overlap(law) ? 1 : 0, Column::overlap);
    columns.insert(columns.end(), law.event == Event::knee ? 1 : law.jumps.size(), Column::jump);
    return columns;
}

Places::Places(const Laws& laws, const Observations& observations)
    : laws_(laws),
      link_(observations),
      is_plain_sum_(has_assumption(observations)),
      values_(observations.size(), laws.terms.size()),
      sensitivities_(laws.terms.size()),
      positions_(observations.size()) {
    for (std::size_t term = 0; term < laws.terms.size(); ++term) {
        values_.col(term) = laws.terms[term].values(observations);
        sensitivities_[term] = sensitivities_of(laws.terms[term], observations, observations.size(),
                                                [&](auto axis, auto place) { return observations.value(axis, place); });
    }
    const bool has_events = !laws.regimes.empty() || laws.knee.factor != 1 || !laws.odd_points.empty();
    for (std::size_t place = 0; has_events && place < positions_.size(); ++place) {
        locate(place, observations.at(place), observations);
    }
}

Places::Places(const Laws& laws, const Observations& observations, std::span<const Point> points)
    : laws_(laws),
      link_(observations),
      is_plain_sum_(has_assumption(observations)),
      values_(points.size(), laws.terms.size()),
      sensitivities_(laws.terms.size()),
      positions_(points.size()) {
    for (std::size_t term = 0; term < laws.terms.size(); ++term) {
        sensitivities_[term] = sensitivities_of(laws.terms[term], observations, points.size(),
                                                [&](auto axis, auto place) { return points[place][axis]; });
    }
    Point logs(observations.axes.size());
    for (std::size_t place = 0; place < points.size(); ++place) {
        std::ranges::transform(points[place], logs.begin(), [](double value) { return std::log(value); });
        for (std::size_t term = 0; term < laws.terms.size(); ++term) {
            values_(place, term) = laws.terms[term].value(points[place], logs);
        }
        locate(place, points[place], observations);
    }
}

void Places::locate(std::size_t place, const Point& point, const Observations& observations) {
    auto& position = positions_[place];
    for (std::size_t next = 1; next < laws_.regimes.size(); ++next) {
        position.regime += way_between(observations.axes[laws_.regime_parameter], laws_.regimes[next - 1].last,
                                       laws_.regimes[next].first, point[laws_.regime_parameter]);
    }
    position.past_knee = laws_.knee.factor != 1 && laws_.knee.is_passed(point);
    if (observations.varied.size() == 1 && !laws_.odd_points.empty()) {
        const auto& axis = observations.axes[observations.varied[0]];
        position.step = way_between(axis, axis.values.end()[-2], axis.values.back(), point[observations.varied[0]]);
    }
}

double Places::sum(const Law& law, std::size_t place, std::size_t regime) const {
    double sum = 0;
    for (const auto& summand : law.summands) {
        sum += summand.regime == regime ? summand.coefficient * values_(place, summand.term) : 0;
    }
    return sum;
}

double Places::sum(const Law& law, std::size_t place) const {
    return sum(law, place, law.event == Event::regimes ? std::lround(positions_[place].regime) : 0);
}

// A change of regime lies anywhere in the gap, so there the level is one law's or the other's: the mean and the
// variance are those of that mixture.
Places::Response Places::respond(const Law& law, std::size_t place, std::span<double> columns) const {
    const auto& position = positions_[place];
    const double regime = law.event == Event::regimes ? position.regime : 0;
    const auto before = static_cast<std::size_t>(regime);
    const double way = regime - static_cast<double>(before);
    const std::array sums{sum(law, place, before), way > 0 ? sum(law, place, before + 1) : 0};
    Response response{link_.level(sums[0])};
    if (way > 0) {
        // A law that has left the positive numbers in the gap has no say.
        const double after = link_.level(sums[1] > 0 || sums[0] <= 0 ? sums[1] : sums[0]);
        const double start = sums[0] > 0 || sums[1] <= 0 ? response.level : after;
        response = {std::lerp(start, after, way), way * (1 - way) * (after - start) * (after - start)};
    }
    const double past = law.event == Event::knee ? (position.past_knee ? 1 : 0) : position.step;
    if (law.event == Event::knee) {
        response.level += past * std::log(laws_.knee.factor);
    } else if (law.event == Event::step) {
        response.level += past * law.jumps[0];
    }
    if (columns.empty()) {
        return response;
    }

    auto column = columns.begin();
    double squares = 0;
    double total = 0;
    for (const auto& summand : law.summands) {
        const auto side = summand.regime - before;
        double share = 0;
        if (side == 0 || (side == 1 && way > 0)) {
            share = (side == 0 ? 1 - way : way) * summand.coefficient * values_(place, summand.term) /
                    link_.scale(sums[side]);
        }
        // Terms that cancel would make the level's doubt unbounded.
        constexpr double greatest_share = 10;
        share = std::isfinite(share) ? std::clamp(share, -greatest_share, greatest_share) : 0;
        *column++ = share;
        if (!sensitivities_[summand.term].empty()) {
            *column++ = share * sensitivities_[summand.term][place];
        }
        squares += share * share;
        total += std::abs(share);
    }
    if (has_overlap(law)) {
        // Close to the logarithm between the 1/3 of three equal terms and the 1 of one, and much quicker.
        const double purity = total > 0 && !is_plain_sum_ ? squares / (total * total) : 1;
        *column++ = 2 * (purity - 1) / (purity + 1);
    }
    if (law.event == Event::knee || law.event == Event::step) {
        *column++ = past;
    }
    // An outlier is no part of the true value, so its columns are the design's to fill.
    std::fill(column, columns.end(), 0);
    return response;
}

}  // namespace scalescout::modeler
