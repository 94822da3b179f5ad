#pragma once

#include <cmath>

#include "modeler/search/hypothesis.hpp"

namespace scalescout::modeler {

/// A hypothesis with its least-squares coefficients.
struct Fitted {
    Hypothesis hypothesis;
    TermVector coefficients;
    /// The mean relative distance from the points. This and the next are set by `refit` alone.
    double misfit = 0;
    /// The density of the logarithms of the means, were their errors independent, times the search's prior.
    double log_density = -INFINITY;

    [[nodiscard]] Eigen::VectorXd values(const Observations& observations) const {
        return term_values(hypothesis, observations).lazyProduct(coefficients);
    }
};

}  // namespace scalescout::modeler
