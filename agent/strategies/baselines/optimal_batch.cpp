#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "agent/strategies/baselines/rules.hpp"

namespace scalescout::agent::baselines {
namespace {

constexpr int design_iterations = 12;
/// Keeps the design defined where the budget cannot reach every term.
constexpr double design_ridge = 1e-3;
/// Each of these runs is priced as if it took this share more of what is left, so that they are not all tiny.
constexpr int rounding_runs = 40;
constexpr double rounding_surcharge = 0.02;

/// The fixed terms: a constant, each parameter and its logarithm, and the products of pairs of logarithms. Each has
/// unit variance over the grid, since the A-criterion depends on their scale.
Eigen::MatrixXd design_terms(const Study& study) {
    const auto rows = std::ssize(study.candidates);
    const auto standard = [](const Eigen::ArrayXd& column) -> Eigen::ArrayXd {
        const Eigen::ArrayXd centred = column - column.mean();
        return centred / std::max(std::sqrt(centred.square().mean()), 1e-300);
    };
    std::vector<Eigen::ArrayXd> columns{Eigen::ArrayXd::Ones(rows)};
    std::vector<Eigen::ArrayXd> logarithms;
    for (std::size_t axis = 0; axis < study.values.size(); ++axis) {
        if (study.values[axis].size() < 2) {
            continue;
        }
        Eigen::ArrayXd values(rows);
        std::ranges::transform(study.candidates, values.begin(), [&](const auto& at) { return at.point[axis]; });
        const auto logarithm = standard((values + (study.values[axis][0] > 0 ? 0 : study.values[axis][1])).log());
        columns.push_back(logarithm);
        if (study.values[axis].size() > 2) {
            columns.push_back(standard(values));
        }
        for (const auto& other : logarithms) {
            columns.emplace_back(logarithm * other);
        }
        logarithms.push_back(logarithm);
    }
    Eigen::MatrixXd terms(rows, std::ssize(columns));
    for (Eigen::Index column = 0; column < terms.cols(); ++column) {
        terms.col(column) = columns[column];
    }
    return terms;
}

/// Scales the weights, none past its room, until they spend all of a budget of 1.
void spend_all(Eigen::ArrayXd& weights, const Eigen::ArrayXd& prices, const Eigen::ArrayXd& room) {
    for (int pass = 0; pass < 50; ++pass) {
        weights = weights.min(room);
        const double spent = (weights * prices).sum();
        const double free = (weights < room).select(weights * prices, 0).sum();
        if (free <= 0 || std::abs(spent - 1) < 1e-3) {
            return;
        }
        const double scale = spent > 1 ? 1 / spent : 1 + ((1 - spent) / free);
        weights *= scale;
    }
    weights = weights.min(room);
}

/// The terms times the coefficients' covariance. A row's squared norm is how fast runs there lower the trace.
Eigen::MatrixXd leverage_of(const Eigen::MatrixXd& terms, const Eigen::MatrixXd& known, const Eigen::ArrayXd& runs) {
    const Eigen::MatrixXd weighted = runs.matrix().asDiagonal() * terms;
    const Eigen::MatrixXd information = known + (terms.transpose() * weighted);
    const Eigen::MatrixXd covariance = information.llt().solve(Eigen::MatrixXd::Identity(known.rows(), known.cols()));
    return terms * covariance;
}

/// The convex relaxation: runs per point, as real numbers, that minimize the trace of the coefficients' covariance.
/// Solved by multiplicative updates, whose fixed point is that of the optimality conditions.
Eigen::ArrayXd relaxed_design(const Eigen::MatrixXd& terms, const Eigen::MatrixXd& known, const Eigen::ArrayXd& prices,
                              const Eigen::ArrayXd& room) {
    Eigen::ArrayXd weights = 1 / (prices * static_cast<double>(prices.size()));
    spend_all(weights, prices, room);
    for (int iteration = 0; iteration < design_iterations && (weights < room).any(); ++iteration) {
        const auto leverage = leverage_of(terms, known, weights);
        const Eigen::ArrayXd worth = (leverage.rowwise().squaredNorm().array() / prices).sqrt();
        weights *= worth / (worth * weights * prices).sum();
        spend_all(weights, prices, room);
    }
    return weights;
}

/// Rounds down, and spends the rest by the exact gain of each run. The relaxation spreads its dear runs thinly over
/// many points, so rounding to the nearest would buy none of them.
Eigen::ArrayXd whole_design(const Eigen::MatrixXd& terms, const Eigen::MatrixXd& known, const Eigen::ArrayXd& prices,
                            const Eigen::ArrayXd& room, const Eigen::ArrayXd& relaxed) {
    Eigen::ArrayXd runs = relaxed.floor();
    double left = 1 + 1e-9 - (runs * prices).sum();
    Eigen::MatrixXd leverage = leverage_of(terms, known, runs);
    for (int pick = 0; pick < rounding_runs; ++pick) {
        const Eigen::ArrayXd damping = 1 + (leverage.array() * terms.array()).rowwise().sum();
        const Eigen::ArrayXd gain = leverage.array().square().rowwise().sum() / damping;
        const Eigen::ArrayXd worth =
            (prices <= left && runs < room).select(gain / (prices + (rounding_surcharge * left)), 0);
        Eigen::Index best = 0;
        if (worth.maxCoeff(&best) <= 0) {
            break;
        }
        ++runs[best];
        left -= prices[best];
        const Eigen::VectorXd direction = leverage.row(best);  // Sherman-Morrison
        const Eigen::VectorXd overlap = terms * direction / damping[best];
        leverage.noalias() -= overlap * direction.transpose();
    }
    return runs;
}

}  // namespace

void optimal_batch(RoundBuilder& builder) {
    std::vector<std::size_t> pool;
    std::ranges::copy_if(builder.by_cost(), std::back_inserter(pool), [&](auto at) { return builder.fits(at); });
    if (pool.empty() || builder.full()) {
        return;
    }
    const Eigen::MatrixXd all_terms = design_terms(builder.study());
    Eigen::MatrixXd known = design_ridge * Eigen::MatrixXd::Identity(all_terms.cols(), all_terms.cols());
    for (std::size_t candidate = 0; candidate < builder.candidates(); ++candidate) {
        if (const int made = builder.repetitions(candidate); made > 0) {
            const Eigen::VectorXd row = all_terms.row(static_cast<Eigen::Index>(candidate));
            known.noalias() += (made * row) * row.transpose();
        }
    }
    Eigen::MatrixXd terms(std::ssize(pool), all_terms.cols());
    Eigen::ArrayXd prices(terms.rows());
    Eigen::ArrayXd room(terms.rows());
    for (Eigen::Index row = 0; row < terms.rows(); ++row) {
        terms.row(row) = all_terms.row(static_cast<Eigen::Index>(pool[row]));
        // A run uses up a share of the budget and a share of the runs, and the larger one counts.
        prices[row] = std::max(builder.cost(pool[row]) / builder.cost_left(), 1.0 / builder.runs_left());
        room[row] = builder.room(pool[row]);
    }
    const auto relaxed = relaxed_design(terms, known, prices, room);

    // Buys the point that is owed the most, so the fractions only share out what the whole runs leave.
    Eigen::ArrayXd owed = whole_design(terms, known, prices, room, relaxed).max(relaxed);
    for (Eigen::Index row = 0; !builder.full() && owed.maxCoeff(&row) > -HUGE_VAL;) {
        owed[row] = builder.add(pool[row], "part of an A-optimal design") ? owed[row] - 1 : -HUGE_VAL;
    }
}

}  // namespace scalescout::agent::baselines
