#include "modeler/predictive/belief.hpp"

#include <algorithm>
#include <numbers>

#include "modeler/numeric/weights.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout::modeler {
namespace {

/// A formula that nears zero at a point has an unbounded logarithm there, and would drown all the others.
constexpr double widest_deviation = 3;

/// The components to keep, of those that speak for the far end of the data, with the roots of their new weights.
std::vector<std::pair<const Component*, double>> thinned(const std::vector<Component>& components, std::size_t count) {
    std::vector<double> weights(components.size());
    std::ranges::transform(components, weights.begin(), [](const Component& component) {
        return std::isinf(component.stretch.last) ? component.probability : 0;
    });
    thin(weights, count);
    std::vector<std::pair<const Component*, double>> kept;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (weights[index] > 0) {
            kept.emplace_back(&components[index], std::sqrt(weights[index]));
        }
    }
    return kept;
}

/// A column for each formula's distance from the others, and one for each of its coefficients.
Eigen::MatrixXd formula_loadings(const FormulaMixture& formulas, std::span<const Point> points,
                                 std::size_t most_formulas) {
    const auto kept = thinned(formulas.components(), most_formulas);
    Eigen::Index columns = 0;
    for (const auto& entry : kept) {
        columns += 1 + entry.first->hypothesis.term_count;
    }
    Eigen::MatrixXd loadings = Eigen::MatrixXd::Zero(std::ssize(points), columns);
    TermVector own;
    for (Eigen::Index row = 0; row < loadings.rows(); ++row) {
        const auto place = formulas.place_of(points[row]);
        const double median = formulas.median(place);
        Eigen::Index column = 0;
        for (const auto& [component, weight] : kept) {
            const double value = component->respond(place, &own);
            if (component->stretch.holds(place.values) && std::isfinite(value + own.squaredNorm())) {
                loadings(row, column) =
                    weight * std::clamp(formulas.link().level(value) - median, -widest_deviation, widest_deviation);
                const double scale = std::max(formulas.link().scale(value), own.norm() / widest_deviation) + 1e-300;
                loadings.row(row).segment(column + 1, own.size()) = weight / scale * own;
            }
            column += 1 + own.size();
        }
    }
    return loadings;
}

/// For each parameter, the signed distance on a log scale from the nearest measured point.
Eigen::ArrayXXd offsets_from_data(const Observations& observations, std::span<const Point> points) {
    Eigen::ArrayXXd offsets(points.size(), observations.parameters.size());
    for (Eigen::Index row = 0; row < offsets.rows(); ++row) {
        const auto nearest = nearest_points(observations, points[row], 1).front().second;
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
    const auto formulas = formula_loadings(posterior.surface->formulas(), points, most_formulas);
    const auto offsets = offsets_from_data(posterior.observations(), points);
    const Eigen::ArrayXd farthest = offsets.abs().colwise().maxCoeff().transpose().max(1e-9);
    belief.directions.resize(formulas.rows(), formulas.cols() + (2 * offsets.cols()) + 1);
    for (Eigen::Index row = 0; row < formulas.rows(); ++row) {
        const auto& marginal = belief.marginals.emplace_back(as_logarithm(posterior, posterior.at(points[row])));
        const double rest =
            std::sqrt(std::max(std::pow(marginal.deviation(), 2) - formulas.row(row).squaredNorm(), 1e-18));
        // At a measured point all offsets are zero, and the last column takes the rest.
        constexpr double least_offset = 1e-3;
        const Eigen::ArrayXd own = offsets.row(row).transpose();
        const double scale = rest / std::hypot(own.matrix().norm(), least_offset);
        const Eigen::ArrayXd angles = std::numbers::pi / 3 * own / farthest;
        belief.directions.row(row) << formulas.row(row), (scale * own * angles.cos()).matrix().transpose(),
            (scale * own * angles.sin()).matrix().transpose(), scale * least_offset;
        belief.directions.row(row).normalize();
    }
    return belief;
}

}  // namespace scalescout::modeler
