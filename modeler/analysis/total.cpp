#include "modeler/analysis/total.hpp"

#include <cmath>
#include <numeric>

#include "modeler/belief.hpp"
#include "modeler/numeric/random.hpp"

namespace scalescout::analysis {
namespace {

Eigen::VectorXd drawn_logarithms(const modeler::Belief& belief, Eigen::Index formula, Random& random) {
    Eigen::VectorXd curve = belief.log_values.col(formula);
    for (auto column = belief.first_loading[formula]; column < belief.first_loading[formula + 1]; ++column) {
        curve += random.normal() * belief.loadings.col(column);
    }
    for (Eigen::Index column = 0; column < belief.discrepancy.cols(); ++column) {
        curve += random.normal() * belief.discrepancy.col(column);
    }
    return curve;
}

}  // namespace

Prediction Total::predict(const Point& point, double level) const {
    double value = 0;
    double below = 0;
    double above = 0;
    double slow_run = 0;
    for (const auto& part : parts) {
        const auto own = part.predict(point, level);
        value += own.value;
        below = std::hypot(below, own.value - own.low);
        above = std::hypot(above, own.high - own.value);
        slow_run += own.run_high - own.high;
    }
    return {value, value - below, value + above, value + above + slow_run};
}

std::vector<double> Total::draw(const std::vector<Point>& points, std::size_t count) const {
    std::vector<double> curves(count * points.size());
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    Random random(0);
    for (const auto& part : parts) {
        // Each formula gets its share of the draws, and the shuffle pairs it with the other parts' at random.
        random.shuffle(order);
        const auto belief = modeler::belief_at(part, points);
        Eigen::Index formula = 0;
        double weight_so_far = belief.weights[0];
        for (std::size_t rank = 0; rank < count; ++rank) {
            const double place = (static_cast<double>(rank) + 0.5) / static_cast<double>(count);
            while (weight_so_far < place && formula + 1 < belief.weights.size()) {
                weight_so_far += belief.weights[++formula];
            }
            Eigen::ArrayXd::Map(&curves[order[rank] * points.size()], std::ssize(points)) +=
                drawn_logarithms(belief, formula, random).array().exp();
        }
    }
    return curves;
}

}  // namespace scalescout::analysis
