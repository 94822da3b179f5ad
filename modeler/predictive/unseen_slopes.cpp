#include "modeler/predictive/unseen_slopes.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::modeler {
namespace {

/// The half-width of the 90% interval of an exponent of which nothing was measured. A judgement.
constexpr double unknown_exponent = 1.65;
/// Points that lie closer than this to a plane, as after rounding, show no slope across it.
constexpr double least_spread = 0.03;

/// Takes the direction of `vector` out of all columns.
void project_out(Eigen::MatrixXd& columns, const Eigen::VectorXd& vector) {
    const Eigen::VectorXd unit = vector.normalized();
    const Eigen::RowVectorXd along = unit.transpose().lazyProduct(columns);
    columns -= unit.lazyProduct(along);
}

}  // namespace

// Gram-Schmidt with pivoting on the centred points. What it leaves of the identity projects onto the unseen directions.
UnseenSlopes::UnseenSlopes(const Observations& observations) {
    const auto count = std::ssize(observations.varied);
    if (count < 2) {
        return;
    }
    Eigen::MatrixXd points(count, observations.size());
    for (Eigen::Index index = 0; index < points.size(); ++index) {
        points(index) = observations.coordinate(observations.varied[index % count], index / count);
    }
    centre_ = points.rowwise().mean();
    points.colwise() -= centre_;
    projection_.setIdentity(count, count);
    for (Eigen::Index rank = 0; rank < count; ++rank) {
        Eigen::Index farthest = 0;
        if (points.colwise().norm().maxCoeff(&farthest) < least_spread) {
            return;
        }
        const Eigen::VectorXd direction = points.col(farthest);
        project_out(projection_, direction);
        project_out(points, direction);
    }
    projection_.resize(0, 0);
}

Marginal UnseenSlopes::widened(Marginal marginal, const Point& point, const Observations& observations) const {
    double squares = 0;
    if (projection_.size() > 0) {
        Eigen::VectorXd offset = -centre_;
        for (Eigen::Index index = 0; index < offset.size(); ++index) {
            const auto parameter = observations.varied[index];
            offset[index] += observations.axes[parameter].coordinate(point[parameter]);
        }
        squares = std::pow(std::max(projection_.lazyProduct(offset).norm() - least_spread, 0.0), 2);
    }
    for (const auto parameter : observations.parameters) {
        const auto& axis = observations.axes[parameter];
        const double distance = axis.varies() ? 0 : axis.coordinate(point[parameter]) - axis.coordinate_at(0);
        squares += axis.assumed_power ? 0 : distance * distance;
        // One value cannot tell a start-up cost from the rest, so the value may also stay as it is.
        const double rise = axis.assumed_power.value_or(0) * distance;
        marginal.median += rise;
        (rise > 0 ? marginal.lower : marginal.upper) += std::abs(rise);
    }
    const double width = unknown_exponent * std::sqrt(squares);
    return {marginal.median, std::hypot(marginal.lower, width), std::hypot(marginal.upper, width)};
}

}  // namespace scalescout::modeler
