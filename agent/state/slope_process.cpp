#include "agent/state/slope_process.hpp"

#include <array>
#include <cmath>

// With u the place, d = u - u' and m(x) = (1 + x / l) exp(-x / l), which is Matern's 3/2:
//
//     k(u, u') = level^2 + slope^2 u.u' + roughness^2 l^2 (own^2 sum_j m(|d_j|) + joint^2 m(|d|)) + jitter^2 [d = 0]
//
// Codes differ widely in roughness and jitter, so each is the posterior mean over a few values.

namespace scalescout::agent {
namespace {

/// By maximum likelihood on real series: benchmarks/cost_prior.py.
constexpr double own_bend = 1.06;
constexpr double joint_bend = 1.01;
constexpr std::array roughnesses{0.1, 0.33, 1.0, 3.0};
constexpr std::array jitters{0.01, 0.04, 0.16};

struct KernelMatrices {
    Eigen::MatrixXd bends;
    /// 1 where two places are the same.
    Eigen::MatrixXd same;
};

KernelMatrices likeness_of(const Eigen::MatrixXd& first, const Eigen::MatrixXd& second, double bend_length) {
    KernelMatrices likeness{Eigen::MatrixXd::Zero(first.rows(), second.rows()),
                            Eigen::MatrixXd(first.rows(), second.rows())};
    Eigen::ArrayXd apart(first.rows());
    Eigen::ArrayXd squares(first.rows());
    for (Eigen::Index column = 0; column < second.rows(); ++column) {
        const auto add_bend = [&](double size) {
            likeness.bends.col(column).array() += std::pow(bend_length * size, 2) * (1 + apart) * (-apart).exp();
        };
        squares.setZero();
        for (Eigen::Index axis = 0; axis < first.cols(); ++axis) {
            apart = (first.col(axis).array() - second(column, axis)).abs() / bend_length;
            squares += apart.square();
            add_bend(own_bend);
        }
        apart = squares.sqrt();
        add_bend(joint_bend);
        likeness.same.col(column) = (squares == 0).cast<double>();
    }
    return likeness;
}

}  // namespace

Eigen::MatrixXd SlopeProcess::Kernel::plane(const Eigen::MatrixXd& first, const Eigen::MatrixXd& second) const {
    return std::pow(prior.level_deviation, 2) +
           (std::pow(prior.slope_deviation, 2) * first.lazyProduct(second.transpose()).array());
}

Eigen::MatrixXd SlopeProcess::Kernel::operator()(const Eigen::MatrixXd& first, const Eigen::MatrixXd& second) const {
    const auto [bends, same] = likeness_of(first, second, prior.bend_length);
    return plane(first, second) + (roughness * roughness * bends) + (jitter * jitter * same);
}

Eigen::ArrayXd SlopeProcess::Kernel::variance(const Eigen::MatrixXd& places) const {
    const Eigen::MatrixXd origin = Eigen::MatrixXd::Zero(1, places.cols());
    return (*this)(origin, origin)(0) + (std::pow(prior.slope_deviation, 2) * places.rowwise().squaredNorm().array());
}

SlopeProcess::SlopeProcess(const Prior& prior, Data data) : kernel_{prior}, data_(std::move(data)) {
    const auto [bends, same] = likeness_of(data_.places, data_.places, prior.bend_length);
    Eigen::MatrixXd fixed = kernel_.plane(data_.places, data_.places);
    fixed.diagonal() += data_.variances;
    const auto factorise = [&](double roughness, double jitter) {
        factor_.compute(fixed + (roughness * roughness * bends) + (jitter * jitter * same));
    };
    Eigen::Array<double, roughnesses.size(), jitters.size()> weights;
    for (Eigen::Index row = 0; row < weights.rows(); ++row) {
        for (Eigen::Index column = 0; column < weights.cols(); ++column) {
            factorise(roughnesses[row], jitters[column]);
            weights(row, column) = -(factor_.matrixL().solve(data_.values).squaredNorm() / 2) -
                                   factor_.matrixLLT().diagonal().array().log().sum();
        }
    }
    weights = (weights - weights.maxCoeff()).exp().eval();
    weights /= weights.sum();
    kernel_.roughness = std::exp((weights.rowwise().sum() * Eigen::Array4d::Map(roughnesses.data()).log()).sum());
    kernel_.jitter = std::exp((weights.colwise().sum().transpose() * Eigen::Array3d::Map(jitters.data()).log()).sum());
    factorise(kernel_.roughness, kernel_.jitter);
}

SlopeProcess::Forecast SlopeProcess::at(const Eigen::MatrixXd& places, Eigen::Index targets) const {
    Eigen::MatrixXd learned = kernel_(places, data_.places);
    factor_.matrixU().solveInPlace<Eigen::OnTheRight>(learned);
    const Eigen::VectorXd whitened = factor_.matrixL().solve(data_.values);
    const auto column = [kernel = kernel_, places](Eigen::Index point) -> Eigen::VectorXd {
        return kernel(places, places.row(point));
    };
    return {learned * whitened, Uncertainty({column, kernel_.variance(places), std::move(learned)}, noise(), targets)};
}

}  // namespace scalescout::agent
