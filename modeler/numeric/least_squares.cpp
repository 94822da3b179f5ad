#include "modeler/numeric/least_squares.hpp"

#include <cmath>

namespace scalescout::modeler {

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

void cholesky(Eigen::Ref<Eigen::MatrixXd> matrix) {
    for (Eigen::Index column = 0; column < matrix.cols(); ++column) {
        double scale = 0;
        for (auto row = column; row < matrix.rows(); ++row) {
            double rest = matrix(row, column);
            for (Eigen::Index earlier = 0; earlier < column; ++earlier) {
                rest -= matrix(row, earlier) * matrix(column, earlier);
            }
            if (row == column) {
                scale = rest > 1e-12 * matrix(row, row) && rest > 0 ? 1 / std::sqrt(rest) : 0;
            }
            matrix(row, column) = rest * scale;
        }
    }
}

void solve_lower(const Eigen::Ref<const Eigen::MatrixXd>& lower, Eigen::Ref<Eigen::VectorXd> vector) {
    for (Eigen::Index row = 0; row < vector.size(); ++row) {
        for (Eigen::Index earlier = 0; earlier < row; ++earlier) {
            vector[row] -= lower(row, earlier) * vector[earlier];
        }
        vector[row] = lower(row, row) > 0 ? vector[row] / lower(row, row) : 0;
    }
}

}  // namespace scalescout::modeler
