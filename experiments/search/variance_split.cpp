// A source's part of the variance is its Shapley effect: its own variance, and an equal part of each interaction that
// it is in. Let c[T] be the contrast of the set T in a crossing, the mean of +-result with a sign that flips with each
// stream of T. Its expected square is the sum of variance[U] / 2^|U| over all U that contain T, from which
//
//     effect[i] = E(2 c[i]^2 + 2/3 c[all]^2)
//
// That is never negative, and exactly 0 for a stream that changes no result.
#include "experiments/search/variance_split.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "base/random.hpp"

namespace scalescout::tuning {
namespace {

constexpr std::size_t bootstrap_draws = 2000;

/// The Walsh-Hadamard transform, in which equal results cancel without rounding.
Crossing contrasts_of(Crossing values) {
    for (const unsigned bit : {search_bit, model_bit, noise_bit}) {
        for (unsigned set = 0; set < values.size(); ++set) {
            if ((set & bit) == 0) {
                const double other = values.at(set | bit);
                values.at(set | bit) = (values.at(set) - other) / 2;
                values.at(set) = (values.at(set) + other) / 2;
            }
        }
    }
    return values;
}

/// The deviation between runs that differ only in the streams of `redrawn`.
double spread_over(std::span<const Crossing> crossings, unsigned redrawn) {
    std::vector<double> halves;
    for (const auto& crossing : crossings) {
        for (unsigned set = 0; set < crossing.size(); ++set) {
            halves.push_back(std::pow(crossing.at(set) - crossing.at(set ^ redrawn), 2) / 2);
        }
    }
    return std::sqrt(experiments::mean_of(halves));
}

/// Of sum(parts) / sum(totals), by the Bayesian bootstrap. A few crossings often hold most of the variance, and may
/// agree by chance. So each end allows for one more of such a size that says the opposite, as Clopper and Pearson's do.
experiments::Estimate estimate_ratio(const std::vector<double>& parts, const std::vector<double>& totals) {
    const double total = std::accumulate(totals.begin(), totals.end(), 0.0);
    const double contrary_size = std::inner_product(totals.begin(), totals.end(), totals.begin(), 0.0) / total;
    Random random(0);
    const auto weight = [&] { return -std::log1p(-random.uniform()); };
    std::vector<double> lows;
    std::vector<double> highs;
    for (std::size_t draw = 0; draw < bootstrap_draws; ++draw) {
        const double contrary = weight() * contrary_size;
        double part = 0;
        double whole = contrary;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const double drawn = weight();
            part += drawn * parts[index];
            whole += drawn * totals[index];
        }
        lows.push_back(part / whole);
        highs.push_back((part + contrary) / whole);
    }
    return {std::accumulate(parts.begin(), parts.end(), 0.0) / total, experiments::quantile_of(std::move(lows), 0.025),
            experiments::quantile_of(std::move(highs), 0.975)};
}

}  // namespace

VarianceSplit split_variance(std::span<const Crossing> crossings, unsigned present) {
    std::array<std::vector<double>, 3> effects;
    std::vector<double> totals;
    for (const auto& crossing : crossings) {
        const auto contrasts = contrasts_of(crossing);
        totals.push_back(0);
        for (unsigned source = 0; source < effects.size(); ++source) {
            totals.back() += effects.at(source).emplace_back((2 * std::pow(contrasts.at(1U << source), 2)) +
                                                             (2 * std::pow(contrasts.back(), 2) / 3));
        }
    }
    VarianceSplit split{spread_over(crossings, search_bit | model_bit), spread_over(crossings, search_bit)};
    if (std::ranges::max(totals) == 0) {
        split.shares.fill({0, NAN, NAN});
        return split;
    }
    for (unsigned source = 0; source < effects.size(); ++source) {
        const unsigned bit = 1U << source;
        split.shares.at(source) = (present & bit) == 0 ? experiments::Estimate{0, 0, 0}
                                  : present == bit     ? experiments::Estimate{1, 1, 1}
                                                       : estimate_ratio(effects.at(source), totals);
    }
    for (std::size_t source = 0; source < effects.size(); ++source) {
        const auto is_below = [&](const auto& other) { return other.high < split.shares.at(source).low; };
        split.largest = std::ranges::count_if(split.shares, is_below) == 2 ? source : split.largest;
    }
    return split;
}

}  // namespace scalescout::tuning
