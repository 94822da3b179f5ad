#pragma once

#include <Eigen/Core>

namespace scalescout::agent::baselines {

/// A Gaussian process with a Matern 3/2 kernel plus white noise, over a fixed set of places. Only its variance is
/// kept, in units of the signal's, and that does not depend on what a run gives.
class MaternProcess {
public:
    struct Shape {
        float length = 1;
        /// The noise's variance over the signal's.
        float noise = 0.01F;
    };

    /// The most likely of a grid of shapes. `places` has a row per value, within the unit cube.
    [[nodiscard]] static Shape most_likely_shape(const Eigen::MatrixXf& places, const Eigen::VectorXd& values);

    MaternProcess(Eigen::MatrixXf places, Shape shape);

    /// Of a new run, noise included.
    [[nodiscard]] float variance(Eigen::Index place) const { return variance_[place] + shape_.noise; }

    /// Takes in a value at a place. Past `most_shared` of them, it narrows that place alone, which keeps the work
    /// linear.
    void observe(Eigen::Index place);

    [[nodiscard]] Eigen::Index shared() const { return shared_; }
    static constexpr Eigen::Index most_shared = 128;

private:
    Eigen::MatrixXf places_;
    Shape shape_;
    Eigen::ArrayXf variance_;
    /// The leading columns of a Cholesky factor of the covariance, one per value.
    Eigen::MatrixXf factor_;
    Eigen::Index shared_ = 0;
};

}  // namespace scalescout::agent::baselines
