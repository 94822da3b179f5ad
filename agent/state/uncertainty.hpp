#pragma once

#include <Eigen/Core>
#include <functional>

#include "modeler/predictive/belief.hpp"

namespace scalescout::agent {

/// A Gaussian over the logarithm of the value at some points, the last of which are the targets. How far a run narrows
/// a Gaussian does not depend on its outcome, so a whole round can be planned before any of it is run.
class Uncertainty {
public:
    /// The covariance is `prior - learned * learned^T`. Only the columns in use are ever formed.
    struct Covariance {
        std::function<Eigen::VectorXd(Eigen::Index)> prior_column;
        Eigen::ArrayXd prior_variance;
        Eigen::MatrixXd learned;
    };

    Uncertainty() = default;
    Uncertainty(Covariance covariance, double noise, Eigen::Index targets);
    /// With the belief's covariance.
    Uncertainty(const modeler::Belief& belief, Eigen::Index targets);

    /// Takes in one run at a point. `error` is the standard deviation of what stopping it early adds to its noise.
    void observe(Eigen::Index point, double error = 0);

    [[nodiscard]] const Eigen::ArrayXd& variance() const { return variance_; }
    [[nodiscard]] double noise_variance() const { return noise_variance_; }
    [[nodiscard]] Eigen::ArrayXd covariance(Eigen::Index point) const;
    /// Averaged over the targets.
    [[nodiscard]] double target_variance() const;
    /// What one run at the point takes from `target_variance`.
    [[nodiscard]] double reduction(Eigen::Index point, double error = 0) const;
    /// For each point, the same as a share, were `point` observed first. `column` is its `covariance`.
    [[nodiscard]] Eigen::ArrayXd gains_after(Eigen::Index point, const Eigen::ArrayXd& column) const;

private:
    std::function<Eigen::VectorXd(Eigen::Index)> prior_column_;
    Eigen::MatrixXd learned_;
    Eigen::ArrayXd variance_;
    Eigen::MatrixXd target_covariance_;
    double noise_variance_ = 1;
};

}  // namespace scalescout::agent
