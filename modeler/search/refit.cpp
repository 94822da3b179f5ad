#include "modeler/search/refit.hpp"

#include <algorithm>
#include <numbers>
#include <ranges>

#include "base/parallel.hpp"
#include "modeler/numeric/distributions.hpp"

namespace scalescout::modeler {
namespace {

// Weights come from the fitted values: observed ones would favour runs that were fast by chance.
Observations weighted_by_fit(Observations observations, const Hypothesis& hypothesis) {
    const auto terms = term_values(hypothesis, observations);
    const auto observed_scales = observations.scales;
    for (int pass = 0; pass < 2 && observations.positive; ++pass) {
        const auto solution = solve(terms, observations);
        if (!solution) {
            break;
        }
        const Eigen::VectorXd fitted = terms.lazyProduct(solution->coefficients);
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

/// Moves a coefficient that the data leaves near zero to the mean and spread that it has under the prior on signs:
/// by (1 - odds) phi(z) / (odds + (1 - odds) Phi(z)) deviations, as for a truncated Gaussian.
void lean_positive(TermVector& mean, TermMatrix& root, Eigen::Index term, double odds) {
    const double deviation = root.row(term).norm();
    const double score = mean[term] / deviation;
    if (!(std::abs(score) < 4)) {
        return;
    }
    const double density = std::exp(-score * score / 2) / std::sqrt(2 * std::numbers::pi);
    const double mass = odds + ((1 - odds) * normal_below(score));
    const double shift = (1 - odds) * density / mass;
    const double narrowing = std::sqrt(std::max(1 - (shift * (shift + score)), 0.05));
    const TermVector direction = root.row(term).transpose() / deviation;
    const TermVector along = root.lazyProduct(direction);
    mean += shift * along;
    root -= (1 - narrowing) * along.lazyProduct(direction.transpose());
}

/// The part of the log evidence that depends only on the weights of the points.
double log_weight_volume(const Observations& observations) {
    double volume = 0;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double size = observations.positive ? observations.means[point] : observations.scales[point];
        volume += std::log(observations.weight(point) * size * size) / 2;
    }
    return volume;
}

/// The mean distance between `fitted` and the means, relative to the size of both.
double mean_error(const Eigen::VectorXd& fitted, const Observations& observations) {
    double sum = 0;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double mean = observations.means[point];
        const double size = observations.positive ? (mean + std::abs(fitted[point])) / 2 : observations.scales[point];
        sum += std::abs(mean - fitted[point]) / size;
    }
    return sum / static_cast<double>(observations.size());
}

}  // namespace

Explanation refit(std::span<const Finalist> finalists, const Observations& observations, const Likelihood& likelihood) {
    if (finalists.empty()) {
        return {};
    }
    const auto weighted = weighted_by_fit(observations, finalists.front().hypothesis);
    const double volume = log_weight_volume(observations);
    std::vector<Component> components(finalists.size(), {.probability = -INFINITY});
    const auto fit_finalist = [&](std::size_t index) {
        const auto& finalist = finalists[index];
        const auto& hypothesis = finalist.hypothesis;
        const auto terms = term_values(hypothesis, observations);
        auto solution = solve(terms, weighted);
        if (!solution) {
            return;
        }
        const Eigen::VectorXd fitted = terms.lazyProduct(solution->coefficients);
        if (observations.positive) {
            solution->squares = symmetric_squares(fitted, observations);
        }
        const double evidence = volume + log_evidence(hypothesis, *solution, likelihood, observations.positive);
        auto& component = components[index];
        component.hypothesis = hypothesis;
        component.probability = finalist.log_mass - finalist.log_evidence + evidence;
        component.spare_points = likelihood.points - hypothesis.term_count;
        component.fit_error = mean_error(fitted, observations);
        component.noise =
            std::sqrt((likelihood.noise.squares + solution->squares) / likelihood.freedom(hypothesis.term_count));
        solution->root *= component.noise;
        for (Eigen::Index term = 0; term < hypothesis.term_count && observations.positive; ++term) {
            lean_positive(solution->coefficients, solution->root, term,
                          negative_odds(hypothesis.terms[term] == 0, true));
        }
        component.set_belief(solution->coefficients, solution->root);
    };
    // Waking threads costs more than a small fit.
    constexpr std::size_t least_shared_points = 2000;
    if (observations.size() >= least_shared_points) {
        analysis::for_each_index(finalists.size(), fit_finalist);
    } else {
        std::ranges::for_each(std::views::iota(0UL, finalists.size()), fit_finalist);
    }
    return explanation_of(std::move(components));
}

}  // namespace scalescout::modeler
