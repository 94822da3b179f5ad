#include "modeler/predictive/belief.hpp"

#include <algorithm>
#include <numbers>

#include "modeler/numeric/thinning.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout::modeler {
namespace {

/// A formula that nears zero at a point has an unbounded logarithm there, and would drown all the others.
constexpr double widest_deviation = 3;

/// The roots of the laws' weights, with all but about `count` of them set to 0.
std::vector<double> thinned(const Findings& findings, std::size_t count) {
    std::vector<double> weights(findings.probabilities.size());
    std::ranges::transform(findings.probabilities, weights.begin(), [](const ByKind& law) { return law.sum(); });
    thin(weights, count);
    std::ranges::transform(weights, weights.begin(), [](double weight) { return std::sqrt(weight); });
    return weights;
}

/// An entry for each law's distance from the others, and one for each of its columns.
Eigen::RowVectorXd law_loadings(const Surface::Forecast& forecast, std::span<const double> weights) {
    std::vector<double> loadings;
    const auto add = [&](double weight, double loading) {
        loadings.push_back(std::isfinite(loading) ? weight * std::clamp(loading, -widest_deviation, widest_deviation)
                                                  : 0);
    };
    for (std::size_t law = 0; law < weights.size(); ++law) {
        if (weights[law] > 0) {
            const auto& [probability, centre, scale] = forecast.components[law];
            add(weights[law], ((probability * centre).sum() / probability.sum()) - forecast.median);
            std::ranges::for_each(forecast.loadings[law], [&](double loading) { add(weights[law], loading); });
        }
    }
    return Eigen::RowVectorXd::Map(loadings.data(), std::ssize(loadings));
}

/// For each parameter, the signed distance on a log scale from the nearest measured point.
Eigen::ArrayXXd offsets_from_data(const Observations& observations, std::span<const Point> points) {
    Eigen::ArrayXXd offsets(points.size(), observations.parameters.size());
    for (Eigen::Index row = 0; row < offsets.rows(); ++row) {
        const auto nearest = observations.nearest(points[row]).second;
        for (const auto parameter : observations.parameters) {
            offsets(row, parameter) = observations.axes[parameter].coordinate(points[row][parameter]) -
                                      observations.coordinate(parameter, nearest);
        }
    }
    return offsets;
}

Marginal as_logarithm(const Posterior& posterior, const Marginal& level) {
    if (posterior.observations().positive) {
        return level;
    }
    const double floor = 1e-3 * std::ranges::min(posterior.observations().scales);
    const auto at = [&](double probability) {
        return std::log(std::clamp(posterior.link().value(level.quantile(probability)), floor, 1e300));
    };
    return {at(0.5), at(0.5) - at(0.05), at(0.95) - at(0.5)};
}

}  // namespace

// The formulas' doubt correlates the points as the formulas do. What the marginal has beyond it is a drift in each
// parameter's exponent, which turns with the distance, so that a run tells most about its like.
Belief belief_at(const Model& model, std::span<const Point> points, std::size_t most_formulas) {
    const auto example = points.empty() ? Point(model.parameters.size()) : points.front();
    const auto& posterior = posterior_for(model, example);
    Belief belief{.noise = model.noise};
    if (points.empty()) {
        return belief;
    }
    const auto weights = thinned(posterior.surface->findings(), most_formulas);
    const auto offsets = offsets_from_data(posterior.observations(), points);
    const Eigen::ArrayXd farthest = offsets.abs().colwise().maxCoeff().transpose().max(1e-9);
    for (Eigen::Index row = 0; row < offsets.rows(); ++row) {
        Surface::Forecast forecast;
        const auto level = posterior.at(points[row], &forecast);
        const auto& marginal = belief.marginals.emplace_back(as_logarithm(posterior, level));
        const auto laws = law_loadings(forecast, weights);
        if (row == 0) {
            belief.directions.resize(offsets.rows(), laws.size() + (2 * offsets.cols()) + 1);
        }
        const double rest = std::sqrt(std::max(std::pow(marginal.deviation(), 2) - laws.squaredNorm(), 1e-18));
        // At a measured point all offsets are zero, and the last column takes the rest.
        constexpr double least_offset = 1e-3;
        const Eigen::ArrayXd own = offsets.row(row).transpose();
        const double scale = rest / std::hypot(own.matrix().norm(), least_offset);
        const Eigen::ArrayXd angles = std::numbers::pi / 3 * own / farthest;
        belief.directions.row(row) << laws, (scale * own * angles.cos()).matrix().transpose(),
            (scale * own * angles.sin()).matrix().transpose(), scale * least_offset;
        belief.directions.row(row).normalize();
    }
    return belief;
}

}  // namespace scalescout::modeler
