#include "agent/state/trend.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "agent/state/grid.hpp"

namespace scalescout::agent {
namespace {

/// The prior standard deviations of the coefficients, with each parameter's range mapped to -1..1.
constexpr double level_deviation = 10;
constexpr double slope_deviation = 3;
constexpr double bend_deviation = 0.5;
constexpr double twist_deviation = 0.03;
constexpr double interplay_deviation = 0.35;
constexpr double least_trend_noise = 0.01;

/// One column per point.
Eigen::MatrixXd trend_basis(const Study& study, std::span<const Point> points) {
    const auto axes = std::ssize(study.values);
    Eigen::MatrixXd basis(1 + (3 * axes) + (axes * (axes - 1) / 2), std::ssize(points));
    Eigen::VectorXd place(axes);
    for (Eigen::Index column = 0; column < basis.cols(); ++column) {
        Eigen::Index row = 0;
        basis(row++, column) = level_deviation;
        for (Eigen::Index axis = 0; axis < axes; ++axis) {
            const double x = place[axis] = std::clamp((2 * height_of(study, axis, points[column][axis])) - 1, -6., 6.);
            basis(row++, column) = slope_deviation * x;
            basis(row++, column) = bend_deviation * x * x;
            basis(row++, column) = twist_deviation * x * x * x;
            for (Eigen::Index other = 0; other < axis; ++other) {
                basis(row++, column) = interplay_deviation * x * place[other];
            }
        }
    }
    return basis;
}

}  // namespace

Uncertainty trend_uncertainty(const Study& study, const Measurements& measured, const Ledger& ledger,
                              std::span<const Point> points, double noise) {
    noise = std::max(noise, least_trend_noise);
    const auto seen = trend_basis(study, measured.points);
    Eigen::MatrixXd information = Eigen::MatrixXd::Identity(seen.rows(), seen.rows());
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::ok) {
            const Eigen::VectorXd run = seen.col(execution.point) / noise;
            information.noalias() += run * run.transpose();
        }
    }
    auto basis = trend_basis(study, points);
    information.llt().matrixL().solveInPlace(basis);
    modeler::Belief belief{.directions = basis.transpose().rowwise().normalized(), .noise = noise};
    for (const auto column : basis.colwise()) {
        const double width = modeler::normal_95 * column.norm();
        belief.marginals.push_back({.lower = width, .upper = width});
    }
    return {belief, std::ssize(study.targets)};
}

}  // namespace scalescout::agent
