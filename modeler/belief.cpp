#include "modeler/belief.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "modeler/numeric/weights.hpp"
#include "modeler/posterior.hpp"

namespace scalescout::modeler {
namespace {

/// The components to keep, of those that speak for the far end of the data, with their new weights.
std::vector<std::pair<const Component*, double>> thinned(const Posterior& posterior, std::size_t count) {
    std::vector<double> weights;
    weights.reserve(posterior.components.size());
    for (const auto& component : posterior.components) {
        weights.push_back(std::isinf(component.stretch.last) ? component.probability : 0);
    }
    thin(weights, count);
    std::vector<std::pair<const Component*, double>> kept;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (weights[index] > 0) {
            kept.emplace_back(&posterior.components[index], weights[index]);
        }
    }
    return kept;
}

const Component& likeliest_at(const Posterior& posterior, const Point& point) {
    return *std::ranges::max_element(posterior.components, {}, [&](const Component& component) {
        return component.stretch.holds(point) ? component.probability : 0;
    });
}

/// Splits a deviation over two columns, turning with the distance, so that a run tells most about its like.
void spread_over(Eigen::MatrixXd& columns, Eigen::Index first, const Eigen::ArrayXd& deviations,
                 const Eigen::ArrayXd& distances) {
    const double farthest = std::max(distances.abs().maxCoeff(), 1e-9);
    for (Eigen::Index row = 0; row < columns.rows(); ++row) {
        const double angle = std::numbers::pi / 3 * distances[row] / farthest;
        columns(row, first) = deviations[row] * std::cos(angle);
        columns(row, first + 1) = deviations[row] * std::sin(angle);
    }
}

}  // namespace

Belief belief_at(const Model& model, std::span<const Point> points, std::size_t most_formulas) {
    const auto example = points.empty() ? Point(model.parameters.size()) : points.front();
    const auto& posterior = posterior_for(model, example);
    const auto kept = thinned(posterior, most_formulas);
    const auto rows = static_cast<Eigen::Index>(points.size());
    const auto formulas = static_cast<Eigen::Index>(kept.size());
    const auto parameters = static_cast<Eigen::Index>(model.parameters.size());

    Belief belief{.weights = Eigen::VectorXd(formulas), .first_loading = {0}, .noise = model.noise};
    for (Eigen::Index formula = 0; formula < formulas; ++formula) {
        belief.weights[formula] = kept[formula].second;
        belief.first_loading.push_back(belief.first_loading.back() + kept[formula].first->hypothesis.term_count);
    }
    belief.weights /= belief.weights.sum();
    belief.log_values.resize(rows, formulas);
    belief.loadings.setZero(rows, belief.first_loading.back());
    belief.discrepancy.resize(rows, 2 * (parameters + 1));
    if (rows == 0) {
        return belief;
    }

    const double floor = 1e-3 * std::ranges::min(posterior.observations.scales);
    Eigen::ArrayXXd offsets(rows, parameters);
    Eigen::ArrayXd departures = Eigen::ArrayXd::Zero(rows);
    for (Eigen::Index row = 0; row < rows; ++row) {
        const auto& point = points[row];
        Responder respond(posterior.place_of(point));
        for (Eigen::Index formula = 0; formula < formulas; ++formula) {
            const auto& own = *kept[formula].first;
            const bool speaks = own.stretch.holds(point);
            const auto response = respond(speaks ? own : likeliest_at(posterior, point));
            const bool usable = response.value > 0 && std::isfinite(response.value);
            belief.log_values(row, formula) = std::log(usable ? response.value : floor);
            if (usable && speaks) {
                // Bounded like a logarithm, since a formula near zero has no meaningful relative error.
                const double scale = 1 / std::sqrt(std::pow(response.value, 2) + (response.loadings.squaredNorm() / 4));
                for (Eigen::Index term = 0; term < response.loadings.size(); ++term) {
                    belief.loadings(row, belief.first_loading[formula] + term) = scale * response.loadings[term];
                }
            }
            departures[row] += belief.weights[formula] * response.departure_variance;
        }
        offsets.row(row) = Eigen::Map<const Eigen::ArrayXd>(posterior.offsets(point).data(), parameters);
    }
    for (Eigen::Index parameter = 0; parameter < parameters; ++parameter) {
        double drift = 0;
        for (Eigen::Index formula = 0; formula < formulas; ++formula) {
            drift += belief.weights[formula] * posterior.drift(*kept[formula].first, parameter);
        }
        spread_over(belief.discrepancy, 2 * parameter, drift * offsets.col(parameter), offsets.col(parameter));
    }
    spread_over(belief.discrepancy, 2 * parameters, departures.sqrt(), offsets.square().rowwise().sum().sqrt());
    return belief;
}

}  // namespace scalescout::modeler
