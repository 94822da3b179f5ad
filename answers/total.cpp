#include "answers/total.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "modeler/predictive/belief.hpp"

namespace scalescout::analysis {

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
        sum.add(part.predict(point, level));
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
