#include "modeler/refit.hpp"

#include <algorithm>
#include <numbers>

#include "modeler/numeric/distributions.hpp"

namespace scalescout::modeler {
namespace {

Eigen::VectorXd fitted_values(const Eigen::MatrixXd& terms, std::span<const double> coefficients) {
    Eigen::VectorXd fitted = Eigen::VectorXd::Zero(terms.rows());
    for (Eigen::Index term = 0; term < terms.cols(); ++term) {
        fitted += coefficients[term] * terms.col(term);
    }
    return fitted;
}

Eigen::VectorXd fitted_values(const Eigen::MatrixXd& terms, const Solution& solution) {
    return fitted_values(terms, {solution.coefficients.data(), static_cast<std::size_t>(terms.cols())});
}

// Weights come from the fitted values: observed ones would favour runs that were fast by chance.
Observations weighted_by_fit(Observations observations, const Hypothesis& hypothesis) {
    const auto terms = term_values(hypothesis, observations);
    const auto observed_scales = observations.scales;
    for (int pass = 0; pass < 2 && observations.positive; ++pass) {
        const auto solution = solve(terms, observations);
        if (!solution) {
            break;
        }
        const auto fitted = fitted_values(terms, *solution);
        for (std::size_t point = 0; point < observations.size(); ++point) {
            const double ratio = std::clamp(fitted[point] / observations.means[point], 0.5, 2.0);
            observations.scales[point] = observed_scales[point] * ratio;
        }
    }
    return observations;
}

/// Symmetric in ratio, like a difference of logarithms, so that a formula far too low is not let off lightly.
double symmetric_squares(const Eigen::VectorXd& fitted, const Observations& observations) {
    double squares = 0;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double mean = observations.means[point];
        const double scale = observations.scales[point];
        const double size = (scale * scale) + (mean * (std::max(fitted[point], 1e-3 * mean) - mean));
        squares += observations.repetitions[point] * (mean - fitted[point]) * (mean - fitted[point]) / size;
    }
    return squares;
}

/// Moves a coefficient that the data leaves near zero to the mean and spread that it has under the prior on signs.
void lean_positive(TermVector& mean, TermMatrix& root, Eigen::Index term, double odds) {
    const double deviation = root.row(term).norm();
    const double score = mean[term] / deviation;
    if (!(std::abs(score) < 4)) {
        return;
    }
    const double density = std::exp(-score * score / 2) / std::sqrt(2 * std::numbers::pi);
    const double mass = odds + ((1 - odds) * analysis::normal_below(score));
    const double shift = (1 - odds) * density / mass;
    const double narrowing = std::sqrt(std::max(1 - (shift * (shift + score)), 0.05));
    const TermVector direction = root.row(term).transpose() / deviation;
    const TermVector along = root.lazyProduct(direction);
    mean += shift * along;
    root -= (1 - narrowing) * along.lazyProduct(direction.transpose());
}

}  // namespace

Explanation refit(std::span<const Finalist> finalists, const Observations& observations, const Likelihood& likelihood) {
    if (finalists.empty()) {
        return {};
    }
    const auto weighted = weighted_by_fit(observations, finalists.front().hypothesis);
    const double volume = log_weight_volume(observations);
    std::vector<Component> components;
    components.reserve(finalists.size());
    for (const auto& finalist : finalists) {
        const auto& hypothesis = finalist.hypothesis;
        const auto terms = term_values(hypothesis, observations);
        auto solution = solve(terms, weighted);
        if (!solution) {
            continue;
        }
        const auto fitted = fitted_values(terms, *solution);
        if (observations.positive) {
            solution->squares = symmetric_squares(fitted, observations);
        }
        const double evidence = volume + log_evidence(hypothesis, *solution, likelihood, observations.positive);
        Component component{.hypothesis = hypothesis,
                            .probability = finalist.log_mass - finalist.log_evidence + evidence,
                            .freedom = likelihood.freedom(hypothesis.term_count),
                            .fit_error = mean_error(fitted, observations)};
        component.noise = std::sqrt((likelihood.noise.squares + solution->squares) / component.freedom);
        solution->root *= component.noise;
        for (Eigen::Index term = 0; term < hypothesis.term_count && observations.positive; ++term) {
            lean_positive(solution->coefficients, solution->root, term,
                          negative_odds(hypothesis.terms[term] == 0, true));
        }
        component.set_belief(solution->coefficients, solution->root);
        components.push_back(std::move(component));
    }
    return explanation_of(std::move(components));
}

std::vector<double> relative_residuals(const Component& component, const Observations& observations) {
    const auto fitted = fitted_values(term_values(component.hypothesis, observations), component.coefficients());
    std::vector<double> residuals(observations.size());
    for (std::size_t point = 0; point < residuals.size(); ++point) {
        const double mean = observations.means[point];
        const double scale = observations.scales[point];
        residuals[point] = observations.positive ? std::log(mean / std::max(fitted[point], 1e-3 * mean)) * mean / scale
                                                 : (mean - fitted[point]) / scale;
    }
    return residuals;
}

double log_weight_volume(const Observations& observations) {
    double volume = 0;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double size = observations.positive ? observations.means[point] : observations.scales[point];
        volume += std::log(observations.weight(point) * size * size) / 2;
    }
    return volume;
}

double mean_error(const Eigen::VectorXd& fitted, const Observations& observations) {
    double sum = 0;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double mean = observations.means[point];
        const double size = observations.positive ? (mean + std::abs(fitted[point])) / 2 : observations.scales[point];
        sum += std::abs(mean - fitted[point]) / size;
    }
    return sum / static_cast<double>(observations.size());
}

}  // namespace scalescout::modeler
