#include "agent/uncertainty.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::agent {
namespace {

/// Beyond these, single precision would overflow.
constexpr double greatest_logarithm = 80;
constexpr double widest_deviation = 6;
/// Keeps single precision ample, and the gain of a run finite, where the data are exact.
constexpr double least_noise = 0.004;

}  // namespace

Uncertainty::Uncertainty(const modeler::Belief& belief, Eigen::Index targets)
    : learned_(belief.directions.rows(), 0),
      noise_variance_(static_cast<float>(std::pow(std::max(belief.noise, least_noise), 2))) {
    const auto points = belief.directions.rows();
    mean_.resize(points);
    spread_ = belief.directions.cast<float>();
    for (Eigen::Index point = 0; point < points; ++point) {
        const auto& marginal = belief.marginals[point];
        mean_[point] = static_cast<float>(std::clamp(marginal.median, -greatest_logarithm, greatest_logarithm));
        spread_.row(point) *= static_cast<float>(std::min(marginal.deviation(), widest_deviation));
    }
    variance_.setZero(points);
    for (Eigen::Index column = 0; column < spread_.cols(); ++column) {
        variance_ += spread_.col(column).array().square();
    }
    target_covariance_.resize(points, targets);
    for (Eigen::Index target = 0; target < targets; ++target) {
        const Eigen::VectorXf row = spread_.row(points - targets + target);
        target_covariance_.col(target) = spread_ * row;
    }
}

void Uncertainty::observe(Eigen::Index point) {
    const Eigen::VectorXf spread = spread_.row(point);
    const Eigen::VectorXf learned = learned_.row(point);
    Eigen::VectorXf update = spread_ * spread;
    update -= learned_ * learned;
    update /= std::sqrt(variance_[point] + noise_variance_);

    variance_ = (variance_ - update.array().square()).max(0.0F);
    const auto targets = target_covariance_.cols();
    for (Eigen::Index target = 0; target < targets; ++target) {
        target_covariance_.col(target) -= update[update.size() - targets + target] * update;
    }
    learned_.conservativeResize(Eigen::NoChange, learned_.cols() + 1);
    learned_.col(learned_.cols() - 1) = update;
}

float Uncertainty::target_variance() const {
    return std::max(variance_.tail(target_covariance_.cols()).mean(), 1e-9F);
}

Eigen::ArrayXf Uncertainty::reductions() const {
    return target_covariance_.array().square().rowwise().mean() / (variance_ + noise_variance_);
}

}  // namespace scalescout::agent
