#include "modeler/predictive/weights.hpp"

#include <algorithm>
#include <numeric>

#include "modeler/numeric/distributions.hpp"
#include "modeler/numeric/vector_versions.hpp"

namespace scalescout::modeler {
namespace {

/// A rare kind is common enough for some laws, and must not look overwhelming among the siblings.
constexpr double least_kind_odds = 0.02;

SCALESCOUT_VECTOR_VERSIONS void exponentiate(std::span<ByKind> weights) {
    constexpr double least_log = -16;
    double greatest = -HUGE_VAL;
    for (auto& weight : weights) {
        weight = at_least(weight, -1e300);
        greatest = std::max(greatest, weight[weight.greatest_kind()]);
    }
    double total = 0;
    for (auto& weight : weights) {
        weight = (weight + -greatest).map([](double lag) { return lag > least_log ? lane_exp(lag) : 0.0; });
        total += weight.sum();
    }
    for (auto& weight : weights) {
        weight = weight * (1 / total);
    }
}

SCALESCOUT_VECTOR_VERSIONS void add_log_evidence(std::span<const Solved> solved, double count, double temperature,
                                                 const Prior& prior, ByKind* log_weights) {
    const auto& freedom = prior.freedom;
    const auto constant = freedom.map(
        [&](double own) { return log_gamma((own + count) / 2) - log_gamma(own / 2) - (count / 2 * std::log(own)); });
    for (std::size_t law = 0; law < solved.size(); ++law) {
        const auto misfit = (freedom + count) * log_of((solved[law].squares / freedom) + 1);
        const auto evidence = constant - ((solved[law].log_determinant + misfit) * 0.5);
        // The logarithm of a number that is not finite would pass for one that is.
        log_weights[law] += (evidence * temperature) + (solved[law].squares * 0);
    }
}

}  // namespace

void normalise_logs(std::span<ByKind> weights) {
    exponentiate(weights);
}

Weights weigh(std::vector<std::uint64_t> keys, std::span<const Traits> traits, std::span<const Solved> solved,
              double count, bool confirmed, const Prior& prior) {
    Weights weights{std::vector<ByKind>(traits.size()), std::move(keys), std::vector<double>(traits.size()),
                    prior.kind_log_odds[0]};
    for (std::size_t law = 0; law < traits.size(); ++law) {
        const auto& own = traits[law];
        const double log_odds = std::transform_reduce(own.law.begin(), own.law.end(), prior.law_log_odds.begin(), 0.0);
        weights.law_odds[law] = std::exp(log_odds);
        weights.probabilities[law] = ByKind::all(log_odds);
        for (std::size_t trait = 0; trait < own.kind.size(); ++trait) {
            weights.probabilities[law] += prior.kind_log_odds[trait] * own.kind[trait];
        }
    }
    const double temperature = prior.temperature * std::pow(count / 8, prior.temperature_power) *
                               (confirmed ? std::exp(prior.confirmed_log_temperature) : 1);
    add_log_evidence(solved, count - 1, temperature, prior, weights.probabilities.data());
    normalise_logs(weights.probabilities);
    normalise_logs({&weights.kind_odds, 1});
    weights.kind_odds = at_least(weights.kind_odds, least_kind_odds);
    return weights;
}

}  // namespace scalescout::modeler
