#pragma once

#include <cmath>
#include <cstddef>

#include "modeler/search/hypothesis.hpp"
#include "modeler/search/priors.hpp"

// The marginal likelihood of a hypothesis with k terms on n points, with the weighted Gram matrix G:
//
//     p(y) = Gamma(f/2) / Gamma(f0/2) * S0^(f0/2) / (S0 + S)^(f/2) * pi^(-(n-k)/2) * det(G)^(-1/2) * prod p(c_i)
//
// S is the residual sum of squares, S0 and f0 are what is known of the noise, and f = f0 + n - k.
// The relative variance has an inverse-gamma prior and is integrated out.
// The size of each coefficient is uniform on a log scale, so units do not matter; that prior is smoothed by the
// coefficient's own uncertainty and taken at the estimate (Laplace's method).

namespace scalescout::modeler {

/// The prior odds of a negative coefficient.
inline double negative_odds(bool constant, bool positive_data) {
    if (!positive_data) {
        return 1;
    }
    return constant ? priors::negative_constant_odds : priors::negative_term_odds;
}

/// The square of the size at which the prior of a coefficient is taken.
[[gnu::always_inline]] inline double smoothed_square(double coefficient, double variance) {
    return (coefficient * coefficient) + (2 * variance);
}

/// The prior mass on the coefficient's side of zero. A rational curve stands in for the normal distribution function.
[[gnu::always_inline]] inline double sign_mass(double coefficient, double variance, double odds) {
    const double positive =
        0.5 + (0.5 * coefficient * std::abs(coefficient) / ((coefficient * coefficient) + (0.5 * variance) + 1e-300));
    return (positive + (odds * (1 - positive))) / (1 + odds);
}

inline double faintness(bool constant) {
    return constant ? 0 : priors::faintness;
}

/// A non-local prior. A term too faint to be seen says no more than the hypothesis without it, so it should not take
/// that one's weight.
[[gnu::always_inline]] inline double visibility(double coefficient, double variance, double faint) {
    const double square = (coefficient * coefficient) + 1e-300;
    return (square + (priors::least_visibility * faint * variance)) / (square + (faint * variance));
}

/// How residuals are turned into evidence.
struct Likelihood {
    /// What is known of the noise before the means are seen.
    Scatter noise;
    /// How many independent points the means are worth.
    double points = 0;

    [[nodiscard]] double freedom(std::size_t terms) const {
        return noise.freedom + points - static_cast<double>(terms);
    }
    /// The part of the log evidence that depends only on the number of terms.
    [[nodiscard]] double normaliser(std::size_t terms) const;
};

/// Takes the means as independent, with the scatter of the repetitions and a weak belief in `expected_noise`.
[[nodiscard]] Likelihood independent_errors(const Observations& observations, double expected_noise);

/// Without the prior of the hypothesis.
[[nodiscard]] double log_evidence(const Hypothesis& hypothesis, const Solution& solution, const Likelihood& likelihood,
                                  bool positive_data);

}  // namespace scalescout::modeler
