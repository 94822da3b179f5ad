#include "modeler/growth/regression.hpp"

#include <Eigen/Core>
#include <algorithm>

namespace scalescout::analysis {
namespace {

/// The column of a shape is scaled so that c is the excess at the line's end, as a share of the value there.
void add_line(SeriesRegression& regression, const BoundedLine& line, const modeler::Observations& observations,
              const Eigen::ArrayXd& point_weights, std::size_t parameter) {
    const auto size = std::ssize(line.members);
    const Eigen::ArrayXd weights = point_weights(line.members);
    const auto bounds = Eigen::ArrayXd::Map(line.bounds.data(), size);
    const Eigen::VectorXd allowed = (weights * bounds).matrix().stableNormalized();
    Eigen::VectorXd constant = Eigen::VectorXd::Zero(size);
    if (line.bound_rises()) {
        constant = (weights.matrix() - (allowed * allowed.dot(weights.matrix()))).stableNormalized();
    }
    const auto remove_allowed = [&](Eigen::VectorXd& column) {
        column -= (allowed * allowed.dot(column)) + (constant * constant.dot(column));
    };
    Eigen::VectorXd column =
        weights * Eigen::ArrayXd::Map(observations.means.data(), point_weights.size())(line.members);
    remove_allowed(column);
    const Eigen::VectorXd residuals = column;
    regression.squares += residuals.squaredNorm();
    regression.freedom += static_cast<double>(size - (line.bound_rises() ? 2 : 1));
    for (auto& shape : regression.shapes) {
        for (Eigen::Index at = 0; at < size; ++at) {
            column[at] = shape_at(shape.departure, line.points[at], parameter, line.bounds[at]);
        }
        Eigen::Index end = size - 1;
        if (shape.departure.kind == Departure::Kind::outlier) {
            column.maxCoeff(&end);
        } else {
            column.array() -= double{column[0]};
        }
        column.array() *= weights * bounds * (observations.scales[line.members[end]] / (column[end] * bounds[end]));
        remove_allowed(column);
        // A shape may be level on a short line, or overflow.
        if (const double zz = column.squaredNorm(); zz > 1e-12 && std::isfinite(zz)) {
            shape.products.emplace_back(zz, column.dot(residuals));
            shape.explained += std::pow(shape.products.back().second, 2) / zz;
        }
    }
}

}  // namespace

SeriesRegression regress_departures(const ScreenedSeries& series, std::vector<BoundedLine> lines, double usual_scatter,
                                    const GrowthScreen& screen) {
    SeriesRegression regression;
    if (lines.empty()) {
        return regression;
    }
    const auto& observations = series.observations;
    for (auto& line : lines) {
        drop_early_fall(line, observations);
    }
    std::swap(lines[0], lines[&leading_line(lines, screen) - lines.data()]);
    regression.line = lines[0].members;
    const auto first = regression.line.front();
    const auto last = regression.line.back();
    const double allowed = observations.means[first] * lines[0].bounds.back() / lines[0].bounds.front();
    regression.excess = lines[0].bound_rises() ? NAN : (observations.means[last] - allowed) / observations.scales[last];
    // The usual scatter counts for two degrees of freedom.
    const double scatter = (observations.within.squares + (2 * usual_scatter)) / (observations.within.freedom + 2);
    const auto size = std::ssize(observations.means);
    const Eigen::ArrayXd variances = scatter / Eigen::ArrayXd::Map(observations.repetitions.data(), size);
    regression.scatter = variances.mean();
    const double offset = usual_offset * usual_offset;
    const Eigen::ArrayXd weights = ((regression.scatter + offset) / (variances + offset)).sqrt() /
                                   Eigen::ArrayXd::Map(observations.scales.data(), size);
    for (auto& departure : departures_along(lines[0], series, screen.parameter)) {
        regression.shapes.push_back({std::move(departure)});
    }
    for (const auto& line : lines) {
        add_line(regression, line, observations, weights, screen.parameter);
        std::erase_if(regression.shapes, [](const ShapeRegression& shape) { return shape.products.empty(); });
    }
    return regression;
}

}  // namespace scalescout::analysis
