#include "modeler/search/evidence.hpp"

#include <algorithm>
#include <numbers>
#include "modeler/numeric/distributions.hpp"

namespace scalescout::modeler {
namespace {

/// Normal equations in double precision resolve no smaller relative error.
constexpr double least_noise = 2e-6;

}  // namespace

double Likelihood::normaliser(std::size_t terms) const {
    const auto count = static_cast<double>(terms);
    return log_gamma(freedom(terms) / 2) - log_gamma(noise.freedom / 2) +
           (noise.freedom / 2 * std::log(noise.squares)) - ((points - count) / 2 * std::log(std::numbers::pi)) -
           (count * std::log(priors::coefficient_log_range));
}

Likelihood independent_errors(const Observations& observations, double expected_noise) {
    const auto& within = observations.within;
    double variance = expected_noise * expected_noise;
    if (within.known()) {
        variance = std::min(variance, within.variance());
    }
    // Runs that repeat to the last digit are copies. Counted as evidence, they would let any term that takes a little
    // of a misfit away outweigh all priors.
    const double freedom = priors::noise_freedom + (variance < least_noise * least_noise ? 0 : within.freedom);
    const double squares = (priors::noise_freedom * variance) + within.squares + (freedom * least_noise * least_noise);
    return {.noise = {freedom, squares}, .points = static_cast<double>(observations.size())};
}

double log_evidence(const Hypothesis& hypothesis, const Solution& solution, const Likelihood& likelihood,
                    bool positive_data) {
    const double freedom = likelihood.freedom(hypothesis.term_count);
    const double squares = likelihood.noise.squares + solution.squares;
    double occam = 1;
    for (Eigen::Index term = 0; term < hypothesis.term_count; ++term) {
        const double coefficient = solution.coefficients[term];
        const double variance = solution.root.row(term).squaredNorm() * squares / freedom;
        occam *= solution.root(term, term) / std::sqrt(smoothed_square(coefficient, variance)) *
                 sign_mass(coefficient, variance, negative_odds(hypothesis.terms[term] == 0, positive_data)) *
                 visibility(coefficient, variance, faintness(hypothesis.terms[term] == 0));
    }
    return likelihood.normaliser(hypothesis.term_count) - (freedom / 2 * std::log(squares)) + std::log(occam);
}

}  // namespace scalescout::modeler
