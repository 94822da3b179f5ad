#pragma once

#include <Eigen/Core>

#include "modeler/data/observations.hpp"
#include "modeler/predictive/marginal.hpp"

namespace scalescout::modeler {

/// The directions on log-log paper in which the points do not spread: a parameter that never varied, or two that only
/// varied together. No law or deviation knows the slope there, whatever its formula suggests.
class UnseenSlopes {
public:
    explicit UnseenSlopes(const Observations& observations);

    [[nodiscard]] Marginal widened(Marginal marginal, const Point& point, const Observations& observations) const;

private:
    /// Of the varied parameters' coordinates: their mean, and the projection onto the unseen directions, if any.
    Eigen::VectorXd centre_;
    Eigen::MatrixXd projection_;
};

}  // namespace scalescout::modeler
