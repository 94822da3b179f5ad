#include "agent/strategies/baselines/matern_process.hpp"

#include <Eigen/Cholesky>
#include <cmath>
#include <limits>
#include <numbers>

namespace scalescout::agent::baselines {
namespace {

Eigen::VectorXf matern_column(const Eigen::MatrixXf& places, Eigen::Index place, float length) {
    Eigen::ArrayXf distance = Eigen::ArrayXf::Zero(places.rows());
    for (Eigen::Index axis = 0; axis < places.cols(); ++axis) {
        distance += (places.col(axis).array() - places(place, axis)).square();
    }
    distance = distance.sqrt() * (std::numbers::sqrt3_v<float> / length);
    return (1 + distance) * (-distance).exp();
}

}  // namespace

MaternProcess::Shape MaternProcess::most_likely_shape(const Eigen::MatrixXf& places, const Eigen::VectorXd& values) {
    const auto count = values.size();
    Shape best;
    if (count < 3) {
        return best;
    }
    const Eigen::VectorXd centred = values.array() - values.mean();
    double least_deviance = std::numeric_limits<double>::infinity();
    Eigen::MatrixXd kernel(count, count);
    for (const float length : {0.25F, 0.5F, 1.0F, 2.0F, 4.0F}) {
        for (Eigen::Index place = 0; place < count; ++place) {
            kernel.col(place) = matern_column(places, place, length).cast<double>();
        }
        for (const float noise : {1e-4F, 3e-3F, 0.1F}) {
            kernel.diagonal().setConstant(1.0 + noise);
            const Eigen::LLT<Eigen::MatrixXd> factor(kernel);
            // The signal's variance is profiled out.
            const double deviance = (static_cast<double>(count) * std::log(centred.dot(factor.solve(centred)))) +
                                    (2 * factor.matrixLLT().diagonal().array().log().sum());
            if (factor.info() == Eigen::Success && deviance < least_deviance) {
                least_deviance = deviance;
                best = {length, noise};
            }
        }
    }
    return best;
}

MaternProcess::MaternProcess(Eigen::MatrixXf places, Shape shape)
    : places_(std::move(places)),
      shape_(shape),
      variance_(Eigen::ArrayXf::Ones(places_.rows())),
      factor_(places_.rows(), most_shared) {}

void MaternProcess::observe(Eigen::Index place) {
    if (shared_ == most_shared) {
        variance_[place] *= shape_.noise / variance(place);
        return;
    }
    Eigen::VectorXf covariance = matern_column(places_, place, shape_.length);
    if (shared_ > 0) {
        const Eigen::VectorXf earlier = factor_.row(place).head(shared_);
        covariance.noalias() -= factor_.leftCols(shared_) * earlier;
    }
    factor_.col(shared_) = covariance / std::sqrt(variance(place));
    variance_ = (variance_ - factor_.col(shared_).array().square()).max(0);
    ++shared_;
}

}  // namespace scalescout::agent::baselines
