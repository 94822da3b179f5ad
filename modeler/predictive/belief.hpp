#pragma once

#include <scalescout/model.hpp>

#include <Eigen/Core>
#include <cstddef>
#include <span>
#include <vector>

#include "modeler/predictive/marginal.hpp"

namespace scalescout::modeler {

/// A model's joint belief about the natural logarithm of the true value at some points. Each point has the
/// distribution that `Model::predict` reports, and a Gaussian copula ties them together: with a standard normal `z`,
/// point `i` lies at its quantile `Phi(directions.row(i) . z)`. It is meant for positive metrics; other values are
/// raised to a small floor.
struct Belief {
    std::vector<Marginal> marginals;
    /// Each row has length 1.
    Eigen::MatrixXd directions;
    /// The standard deviation of the logarithm of one run.
    double noise = 0;
};

/// A posterior with more than `most_formulas` formulas is thinned in a way that keeps its spread.
[[nodiscard]] Belief belief_at(const Model& model, std::span<const Point> points, std::size_t most_formulas = 16);

}  // namespace scalescout::modeler
