#include "answers/overtaking.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::analysis {

Prediction prediction_at(const Model& model, const Point& point, double level) {
    if (model.posterior || !model.error.empty()) {
        return model.predict(point, level);
    }
    const auto regime =
        std::ranges::find_if(model.regimes, [&](const Regime& r) { return point[r.parameter] <= r.last; });
    return {regime == model.regimes.end() ? model.formula(point) : regime->formula(point), NAN, NAN, NAN};
}

std::optional<Point> overtaking_point(const Model& rising, const Model& leader, const Point& from, const Point& to) {
    return overtaking_point(Curve([&](const Point& at) { return prediction_at(rising, at).value; }),
                            Curve([&](const Point& at) { return prediction_at(leader, at).value; }), from, to);
}

std::optional<Point> overtaking_point(const Curve& rising, const Curve& leader, const Point& from, const Point& to) {
    const auto along = [&](double way) {
        Point point = from;
        for (std::size_t i = 0; i < point.size(); ++i) {
            point[i] =
                from[i] > 0 && to[i] > 0 ? from[i] * std::pow(to[i] / from[i], way) : std::lerp(from[i], to[i], way);
        }
        return point;
    };
    const auto lead = [&](double way) {
        const auto point = along(way);
        const double ours = rising(point);
        const double theirs = leader(point);
        return (ours - theirs) / std::max(std::abs(ours), std::abs(theirs));
    };
    constexpr double clear_lead = 0.05;
    if (!(lead(0) < -clear_lead) || !(lead(1) > clear_lead)) {
        return std::nullopt;
    }
    double behind = 0;
    double ahead = 1;
    while (ahead - behind > 1e-4) {
        const double middle = (behind + ahead) / 2;
        (lead(middle) > 0 ? ahead : behind) = middle;
    }
    return along(ahead);
}

}  // namespace scalescout::analysis
