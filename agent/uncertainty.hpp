#pragma once

#include <Eigen/Core>

#include "modeler/predictive/belief.hpp"

namespace scalescout::agent {

/// The Gaussian with the mean and covariance of a belief, over the logarithm of the value at its points. How far a run
/// narrows a Gaussian does not depend on its outcome, so a whole round can be planned before any of it is run.
class Uncertainty {
public:
    Uncertainty() = default;
    /// The belief's last `targets` points are the targets.
    Uncertainty(const modeler::Belief& belief, Eigen::Index targets);

    /// Takes in one run at a point.
    void observe(Eigen::Index point);

    [[nodiscard]] const Eigen::ArrayXf& mean() const { return mean_; }
    [[nodiscard]] const Eigen::ArrayXf& variance() const { return variance_; }
    [[nodiscard]] float noise_variance() const { return noise_variance_; }
    /// Averaged over the targets.
    [[nodiscard]] float target_variance() const;
    /// For each point, what one run there takes from `target_variance`.
    [[nodiscard]] Eigen::ArrayXf reductions() const;

private:
    Eigen::ArrayXf mean_;
    Eigen::ArrayXf variance_;
    /// The covariance is `spread_ * spread_^T - learned_ * learned_^T`; only the columns in use are ever formed.
    Eigen::MatrixXf spread_;
    Eigen::MatrixXf learned_;
    Eigen::MatrixXf target_covariance_;
    float noise_variance_ = 1;
};

}  // namespace scalescout::agent
