#include "modeler/numeric/least_squares.hpp"

#include <cmath>
#include <vector>

namespace scalescout::modeler {

Eigen::MatrixXd term_values(const Hypothesis& hypothesis, const Observations& observations) {
    const auto count = static_cast<Eigen::Index>(observations.size());
    Eigen::MatrixXd values = Eigen::MatrixXd::Ones(count, hypothesis.term_count);
    std::vector<double> factors;
    for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
        const auto& axis = observations.axes[hypothesis.slots[slot].axis];
        factors.resize(axis.values.size());
        for (std::size_t value = 0; value < factors.size(); ++value) {
            factors[value] = hypothesis.slots[slot].value(axis.values[value], axis.logs[value]);
        }
        for (Eigen::Index term = 0; term < values.cols(); ++term) {
            if (holds(hypothesis.terms[term], slot)) {
                for (Eigen::Index point = 0; point < count; ++point) {
                    values(point, term) *= factors[axis.places[point]];
                }
            }
        }
    }
    return values;
}

// Modified Gram-Schmidt on the augmented matrix is as stable as Householder's method (Bjorck, 1967), and has less
// overhead on systems this small.
std::optional<Solution> solve(Eigen::MatrixXd system) {
    const auto terms = system.cols() - 1;
    Solution solution{.coefficients = TermVector(terms), .root = TermMatrix::Identity(terms, terms)};
    TermVector least_squares(terms);
    for (Eigen::Index term = 0; term < terms; ++term) {
        least_squares[term] = 1e-10 * system.col(term).squaredNorm();
    }
    TermVector projections(terms);
    for (Eigen::Index term = 0; term < terms; ++term) {
        const double square = system.col(term).squaredNorm();
        if (!(square > least_squares[term]) || !std::isfinite(square)) {
            return std::nullopt;
        }
        system.col(term) /= std::sqrt(square);
        solution.root.col(term) /= std::sqrt(square);
        for (auto later = term + 1; later <= terms; ++later) {
            const double overlap = system.col(term).dot(system.col(later));
            system.col(later) -= overlap * system.col(term);
            if (later < terms) {
                solution.root.col(later) -= overlap * solution.root.col(term);
            } else {
                projections[term] = overlap;
            }
        }
    }
    solution.coefficients = solution.root.lazyProduct(projections);
    solution.squares = system.col(terms).squaredNorm();
    return solution;
}

std::optional<Solution> solve(const Eigen::MatrixXd& terms, const Observations& observations) {
    Eigen::MatrixXd system(terms.rows(), terms.cols() + 1);
    for (Eigen::Index point = 0; point < terms.rows(); ++point) {
        const double root_weight = std::sqrt(observations.weight(point));
        for (Eigen::Index term = 0; term < terms.cols(); ++term) {
            system(point, term) = root_weight * terms(point, term);
        }
        system(point, terms.cols()) = root_weight * observations.means[point];
    }
    return solve(std::move(system));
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
