#include "answers/total.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/random.hpp"
#include "modeler/predictive/belief.hpp"

namespace scalescout::analysis {
namespace {

/// Between two regimes nobody knows where the change lies, and either formula may dip or soar there. An answer must not
/// rest on that, so the gap is bridged from its ends, with an interval that holds both.
Prediction bridged_prediction(const Model& model, Point point, double level) {
    const auto before = std::ranges::adjacent_find(model.regimes, [&](const Regime& one, const Regime& next) {
        return one.last < point[one.parameter] && point[one.parameter] < next.first;
    });
    if (before == model.regimes.end()) {
        return model.predict(point, level);
    }
    const double from = before->last;
    const double to = before[1].first;
    const double value = std::exchange(point[before->parameter], from);
    const auto start = model.predict(point, level);
    point[before->parameter] = to;
    const auto end = model.predict(point, level);
    const double way = from > 0 ? std::log(value / from) / std::log(to / from) : value / to;
    return {start.value > 0 && end.value > 0 ? start.value * std::pow(end.value / start.value, way)
                                             : std::lerp(start.value, end.value, way),
            std::min(start.low, end.low), std::max(start.high, end.high), std::max(start.run_high, end.run_high)};
}

}  // namespace

void PredictionSum::add(const Prediction& part) {
    value_ += part.value;
    // An infinite part has no distance to its own ends.
    below_ = std::hypot(below_, std::fmax(part.value - part.low, 0));
    above_ = std::hypot(above_, std::fmax(part.high - part.value, 0));
    slow_run_ += std::fmax(part.run_high - part.high, 0);
}

Prediction PredictionSum::total() const {
    return {value_, value_ - below_, value_ + above_, value_ + above_ + slow_run_};
}

// On a log scale, a run's own scatter adds to the mean's doubt in quadrature, and is the same on both sides.
double run_low(const Prediction& prediction) {
    const auto& [value, low, high, run_high] = prediction;
    if (!(low > 0)) {
        return low - (run_high - high);
    }
    const auto square = [value = value](double end) { return std::pow(std::log(end / value), 2); };
    return value * std::exp(-std::sqrt(square(low) + std::fmax(square(run_high) - square(high), 0)));
}

Prediction Total::cost(const Point& point, double level) const {
    const auto own = predict(point, level);
    const auto reciprocal = [](double rate) { return rate > 0 ? 1 / rate : HUGE_VAL; };
    return higher_is_better()
               ? Prediction{reciprocal(own.value), reciprocal(own.high), reciprocal(own.low), reciprocal(run_low(own))}
               : own;
}

Prediction Total::predict(const Point& point, double level) const {
    PredictionSum sum;
    for (const auto& part : parts) {
        sum.add(bridged_prediction(part, point, level));
    }
    if (rest) {
        sum.add(rest(point));
    }
    return sum.total();
}

std::vector<double> Total::draw(const std::vector<Point>& points, std::size_t count) const {
    std::vector<double> curves(count * points.size());
    Random random(0);
    for (const auto& part : parts) {
        const auto belief = modeler::belief_at(part, points);
        Eigen::VectorXd normals(belief.directions.cols());
        for (auto value = curves.begin(); value != curves.end();) {
            std::ranges::generate(normals, [&] { return random.normal(); });
            const Eigen::VectorXd scores = belief.directions.lazyProduct(normals);
            for (Eigen::Index point = 0; point < scores.size(); ++point) {
                *value++ += std::exp(belief.marginals[point].quantile(modeler::normal_below(scores[point])));
            }
        }
    }
    // The doubts of many small parts average out.
    for (std::size_t point = 0; rest && point < points.size(); ++point) {
        Eigen::MatrixXd::Map(curves.data(), std::ssize(points), count).row(point).array() += rest(points[point]).value;
    }
    return curves;
}

}  // namespace scalescout::analysis
