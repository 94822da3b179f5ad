#include "agent/state/uncertainty.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

namespace scalescout::agent {
namespace {

/// A point that a formula makes wilder would leave no digits for the others.
constexpr double widest_deviation = 6;
/// Keeps the gain of a run finite where the data are exact.
constexpr double least_noise = 0.004;

Uncertainty::Covariance covariance_of(const modeler::Belief& belief) {
    const auto spread = std::make_shared<Eigen::MatrixXd>(belief.directions);
    for (Eigen::Index point = 0; point < spread->rows(); ++point) {
        spread->row(point) *= std::min(belief.marginals[point].deviation(), widest_deviation);
    }
    return {[spread](Eigen::Index point) -> Eigen::VectorXd { return *spread * spread->row(point).transpose(); },
            spread->rowwise().squaredNorm(), Eigen::MatrixXd(spread->rows(), 0)};
}

}  // namespace

Uncertainty::Uncertainty(Covariance covariance, double noise, Eigen::Index targets)
    : prior_column_(std::move(covariance.prior_column)),
      learned_(std::move(covariance.learned)),
      variance_((covariance.prior_variance - learned_.rowwise().squaredNorm().array()).max(0.0)),
      target_covariance_(variance_.size(), targets),
      noise_variance_(std::pow(std::max(noise, least_noise), 2)) {
    for (Eigen::Index target = 0; target < targets; ++target) {
        target_covariance_.col(target) = this->covariance(variance_.size() - targets + target);
    }
}

Uncertainty::Uncertainty(const modeler::Belief& belief, Eigen::Index targets)
    : Uncertainty(covariance_of(belief), belief.noise, targets) {}

Eigen::ArrayXd Uncertainty::covariance(Eigen::Index point) const {
    return prior_column_(point) - (learned_ * learned_.row(point).transpose());
}

// K' = K - u u^T, with u = K[:, point] / sqrt(K[point, point] + noise).
void Uncertainty::observe(Eigen::Index point, double error) {
    const Eigen::VectorXd update = covariance(point) / std::sqrt(variance_[point] + noise_variance_ + (error * error));
    variance_ = (variance_ - update.array().square()).max(0.0);
    target_covariance_ -= update * update.tail(target_covariance_.cols()).transpose();
    learned_.conservativeResize(Eigen::NoChange, learned_.cols() + 1);
    learned_.col(learned_.cols() - 1) = update;
}

double Uncertainty::target_variance() const {
    return std::max(variance_.tail(target_covariance_.cols()).mean(), 1e-9);
}

double Uncertainty::reduction(Eigen::Index point, double error) const {
    return target_covariance_.row(point).array().square().mean() /
           (variance_[point] + noise_variance_ + (error * error));
}

Eigen::ArrayXd Uncertainty::gains_after(Eigen::Index point, const Eigen::ArrayXd& column) const {
    const auto targets = target_covariance_.cols();
    const Eigen::VectorXd update = column / std::sqrt(variance_[point] + noise_variance_);
    const Eigen::ArrayXd variance = (variance_ - update.array().square()).max(1e-9);
    const Eigen::ArrayXXd covariance = target_covariance_ - update.lazyProduct(update.tail(targets).transpose());
    return covariance.square().rowwise().mean() / ((variance + noise_variance_) * variance.tail(targets).mean());
}

}  // namespace scalescout::agent
