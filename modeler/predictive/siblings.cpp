#include "modeler/predictive/siblings.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::modeler {
namespace {

/// Less than this supports nothing, so that a law which the data all but rules out relates no two series.
constexpr double least_support = 1e-3;

}  // namespace

void Siblings::add(const Weights& series) {
    for (std::size_t law = 0; law < series.keys.size(); ++law) {
        if (const double probability = series.probabilities[law].sum(); probability > least_support) {
            auto& sums = by_law_[series.keys[law]];
            sums.probability += series.probabilities[law];
            sums.support += probability / series.law_odds[law];
        }
    }
}

SiblingSupport Siblings::support_for(const Weights& series) const {
    SiblingSupport support{std::vector<double>(series.keys.size())};
    auto related = series.kind_odds;
    for (std::size_t law = 0; law < series.keys.size(); ++law) {
        const auto found = by_law_.find(series.keys[law]);
        if (found == by_law_.end()) {
            continue;
        }
        auto others = found->second;
        for (std::size_t own = 0; own < series.keys.size(); ++own) {
            if (series.keys[own] == series.keys[law] && series.probabilities[own].sum() > least_support) {
                others.probability -= series.probabilities[own];
                others.support -= series.probabilities[own].sum() / series.law_odds[own];
            }
        }
        support.laws[law] = others.probability.sum() > least_support / 2 ? std::max(others.support, 0.0) : 0;
        related += at_least(others.probability, 0) * series.probabilities[law].sum();
    }
    support.kinds = log_of(related / series.kind_odds * (1 / related.sum()));
    return support;
}

std::vector<ByKind> with_support(std::vector<ByKind> probabilities, const SiblingSupport& support, const Prior& prior) {
    const auto kinds = support.kinds.map([&](double lead) { return std::exp(prior.sibling_kind_power * lead); });
    const double affinity = std::exp(prior.sibling_log_affinity);
    double total = 0;
    for (std::size_t law = 0; law < probabilities.size(); ++law) {
        const double odds =
            support.laws[law] > 0 ? std::pow(1 + (affinity * support.laws[law]), prior.sibling_law_power) : 1;
        probabilities[law] = probabilities[law] * kinds * odds;
        probabilities[law] = support.counts.empty() ? probabilities[law] : probabilities[law] * support.counts[law];
        total += probabilities[law].sum();
    }
    for (auto& probability : probabilities) {
        probability = probability * (1 / total);
    }
    return probabilities;
}

}  // namespace scalescout::modeler
