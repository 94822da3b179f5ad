#pragma once

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <vector>

#include "agent/state/uncertainty.hpp"

namespace scalescout::agent {

/// A Gaussian process for what a curve on log-log paper does beside its expected course: a plane, a slope that wanders,
/// and a jitter that no repetition averages out. A place is a row of logarithms, one per parameter.
class SlopeProcess {
public:
    struct Prior {
        double level_deviation = 0;
        double slope_deviation = 0;
        /// Of one run.
        double noise = 0;
        /// The length over which the slope wanders, in factors of e. A shorter one returns to the plane sooner.
        double bend_length = 0;
    };

    struct Data {
        Eigen::MatrixXd places;
        Eigen::VectorXd values;
        Eigen::VectorXd variances;
    };

    struct Forecast {
        Eigen::ArrayXd mean;
        Uncertainty uncertainty;
    };

    SlopeProcess(const Prior& prior, Data data);

    /// The last `targets` places are the targets.
    [[nodiscard]] Forecast at(const Eigen::MatrixXd& places, Eigen::Index targets) const;

    [[nodiscard]] double noise() const { return kernel_.prior.noise; }

private:
    struct Kernel {
        Prior prior;
        /// As the data suggest them: a factor on the wandering, and the standard deviation of the jitter.
        double roughness = 1;
        double jitter = 0;

        [[nodiscard]] Eigen::MatrixXd plane(const Eigen::MatrixXd& first, const Eigen::MatrixXd& second) const;
        [[nodiscard]] Eigen::MatrixXd operator()(const Eigen::MatrixXd& first, const Eigen::MatrixXd& second) const;
        [[nodiscard]] Eigen::ArrayXd variance(const Eigen::MatrixXd& places) const;
    };

    Kernel kernel_;
    Data data_;
    Eigen::LLT<Eigen::MatrixXd> factor_;
};

}  // namespace scalescout::agent
