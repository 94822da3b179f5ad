#pragma once

#include <Eigen/Core>
#include <optional>

#include "modeler/evidence.hpp"
#include "modeler/hypothesis.hpp"
#include "modeler/observations.hpp"

namespace scalescout::modeler {

using TermVector = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, most_terms, 1>;
using TermMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, most_terms, most_terms>;

/// The value of each term (a column) at each point (a row).
[[nodiscard]] Eigen::MatrixXd term_values(const Hypothesis& hypothesis, const Observations& observations);

struct Solution {
    TermVector coefficients;
    /// Upper triangular. The coefficients' covariance is the noise variance times `root * root^T`.
    TermMatrix root;
    double squares = 0;
};

/// Least squares by QR. The last column of `system` is the right-hand side. Empty if the others are not independent.
[[nodiscard]] std::optional<Solution> solve(Eigen::MatrixXd system);

/// The same, with each point weighted as `observations` says.
[[nodiscard]] std::optional<Solution> solve(const Eigen::MatrixXd& terms, const Observations& observations);

/// As in evidence.hpp, without the prior of the hypothesis.
[[nodiscard]] double log_evidence(const Hypothesis& hypothesis, const Solution& solution, const Likelihood& likelihood,
                                  bool positive_data);

}  // namespace scalescout::modeler
