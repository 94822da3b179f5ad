#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <optional>

namespace scalescout::modeler {

inline constexpr std::size_t most_terms = 14;

using TermVector = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, most_terms, 1>;
using TermMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, most_terms, most_terms>;

struct Solution {
    TermVector coefficients;
    /// Upper triangular. The coefficients' covariance is the noise variance times `root * root^T`.
    TermMatrix root;
    double squares = 0;
};

/// Least squares by QR. The last column of `system` is the right-hand side. Empty if the others are not independent.
[[nodiscard]] std::optional<Solution> solve(Eigen::MatrixXd system);

/// A = L L^T in place, in the lower triangle, for the small systems on which Eigen's blocked version is slow. A column
/// that depends on those before it becomes zero. Where the last row and column hold a regression's right-hand side,
/// the square of the last pivot is its residual sum of squares.
void cholesky(Eigen::Ref<Eigen::MatrixXd> matrix);

/// x = L^-1 x, with 0 for the columns that `cholesky` dropped.
void solve_lower(const Eigen::Ref<const Eigen::MatrixXd>& lower, Eigen::Ref<Eigen::VectorXd> vector);

}  // namespace scalescout::modeler
