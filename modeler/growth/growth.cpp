// A series departs from its bound in one of five ways: not at all, by one value out of line, falling, rising to a
// plateau, or rising on. As in limma (Smyth, 2004), its variance has the prior v ~ f s^2 / chi^2_f, where s^2 is the
// scatter of its repetitions plus an offset's t^2, and t and f are those that suit all series best. The odds of the
// kinds are learned from the other series too, so one minus a probability is a local false discovery rate (Efron,
// 2008): of the series with a probability of 90% or more, at most 10% are expected to be innocent.
#include "modeler/growth/growth.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

#include "base/order.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "modeler/growth/regression.hpp"
#include "modeler/numeric/distributions.hpp"

namespace scalescout::analysis {
namespace {

using KindWeights = Eigen::Array<double, 5, 1>;

// These priors are judgements.
/// Of the kinds, in their order. Together they weigh as much as one other series.
const KindWeights kind_priors{0.35, 0.05, 0.15, 0.15, 0.3};
/// The share of outliers that are too low.
constexpr double low_outlier_prior = 0.1;
/// The prior variance of an excess, as a share of the line's last value.
constexpr double excess_variance = 0.5;
/// The median of f, as `usual_offset` is that of t. Each may well be e times more or less.
constexpr double usual_freedom = 3;

/// Below this probability of an excess, its courses are not worked out.
constexpr double negligible_probability = 0.02;
/// Enough to learn the noise.
constexpr std::size_t most_noise_series = 512;

/// t and f.
struct NoisePrior {
    double offset = usual_offset;
    double freedom = usual_freedom;

    /// f s^2.
    [[nodiscard]] double squares(const SeriesRegression& series) const {
        return freedom * (series.scatter + (offset * offset));
    }

    /// f s^2 + S1, where S1 is what a shape leaves of the residuals' squares S0.
    [[nodiscard]] double squares_left(const SeriesRegression& series, const ShapeRegression& shape) const {
        return squares(series) + std::max(series.squares - shape.explained, 0.0);
    }

    /// The estimate of v.
    [[nodiscard]] double variance(const SeriesRegression& series, const ShapeRegression& shape) const {
        return squares_left(series, shape) / (freedom + series.freedom - static_cast<double>(shape.products.size()));
    }

    // ln Bayes factor = (f + n) / 2 ln((f s^2 + S0) / (f s^2 + S1)) - sum over lines ln(1 + var(c) z.z / v) / 2
    [[nodiscard]] double log_factor(const SeriesRegression& series, const ShapeRegression& shape) const {
        double factor =
            (freedom + series.freedom) / 2 * std::log((squares(series) + series.squares) / squares_left(series, shape));
        for (const auto& [zz, zr] : shape.products) {
            factor -= std::log1p(excess_variance * zz / variance(series, shape)) / 2;
        }
        return factor;
    }
};

// p(y) = Gamma((f + n) / 2) / Gamma(f / 2) (f s^2)^(f/2) / (f s^2 + S0)^((f + n) / 2) (1 + Bayes factor / shapes), with
// the best of each series' shapes.
NoisePrior learn_noise(const std::vector<SeriesRegression>& regressions) {
    std::vector<std::pair<const SeriesRegression*, const ShapeRegression*>> sample;
    for (const auto& series : regressions) {
        // A series that never changes, such as one of zeros, says nothing about the others' noise.
        if (!series.shapes.empty() && series.squares > 1e-20) {
            sample.emplace_back(&series, &*std::ranges::max_element(series.shapes, {}, &ShapeRegression::explained));
        }
    }
    modeler::keep_evenly(sample, most_noise_series);
    NoisePrior best;
    double greatest = -INFINITY;
    for (const double freedom : {2, 6, 18, 54}) {
        double constant = -std::pow(std::log(freedom / usual_freedom), 2) / 2;
        for (const auto& [series, shape] : sample) {
            constant += std::lgamma((freedom + series->freedom) / 2) - std::lgamma(freedom / 2);
        }
        for (int step = 0; step < 20; ++step) {
            const NoisePrior prior{0.005 * std::pow(1.25, step), freedom};
            double evidence = constant - (std::pow(std::log(prior.offset / usual_offset), 2) / 2);
            for (const auto& [series, shape] : sample) {
                const double squares = prior.squares(*series);
                const double factor =
                    prior.log_factor(*series, *shape) - std::log(static_cast<double>(series->shapes.size()));
                evidence += (freedom / 2 * std::log(squares)) -
                            ((freedom + series->freedom) / 2 * std::log(squares + series->squares)) +
                            std::max(factor, 0.0) + std::log1p(std::exp(-std::abs(factor)));
            }
            if (evidence > greatest) {
                greatest = evidence;
                best = prior;
            }
        }
    }
    return best;
}

/// Relative to the greatest: the likelihood of each kind, and the part of each shape that rises in that of its kind.
struct KindLikelihoods {
    KindWeights kinds = KindWeights::Ones();
    std::vector<double> shapes;
};

KindLikelihoods likelihoods_of(const SeriesRegression& series, const NoisePrior& noise) {
    KindLikelihoods result;
    if (series.shapes.empty()) {
        return result;
    }
    result.shapes.reserve(series.shapes.size());
    for (const auto& shape : series.shapes) {
        result.shapes.push_back(noise.log_factor(series, shape));
    }
    const double greatest = std::max(0.0, std::ranges::max(result.shapes));
    result.kinds << std::exp(-greatest), 0, 0, 0, 0;
    for (std::size_t index = 0; index < series.shapes.size(); ++index) {
        const auto& shape = series.shapes[index];
        double score = 0;
        for (const auto& [zz, zr] : shape.products) {
            score += zr / std::sqrt(zz);
        }
        const double upward = modeler::normal_below(
            score / std::sqrt(static_cast<double>(shape.products.size()) * noise.variance(series, shape)));
        // Each sign of c has half of its prior.
        const double either = 2 * shape.departure.prior * std::exp(result.shapes[index] - greatest);
        const bool is_outlier = shape.departure.kind == Departure::Kind::outlier;
        result.shapes[index] = either * (is_outlier ? std::lerp(upward, 1 - upward, low_outlier_prior) : upward);
        result.kinds[static_cast<int>(shape.departure.kind)] += result.shapes[index];
        result.kinds[static_cast<int>(Departure::Kind::falling)] += is_outlier ? 0 : either * (1 - upward) / 2;
    }
    return result;
}

/// For each series, the probabilities of the kinds: its likelihoods times how common the others make each kind.
std::vector<KindWeights> weigh_kinds(const std::vector<KindLikelihoods>& likelihoods) {
    constexpr int sweeps = 30;
    std::vector<KindWeights> weights(likelihoods.size(), KindWeights::Zero());
    KindWeights counts = KindWeights::Zero();
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        const KindWeights all = std::exchange(counts, KindWeights::Zero());
        for (std::size_t index = 0; index < weights.size(); ++index) {
            weights[index] = likelihoods[index].kinds * (kind_priors + (all - weights[index]).max(0));
            weights[index] *= likelihoods[index].shapes.empty() ? 0 : 1 / weights[index].sum();
            counts += weights[index];
        }
    }
    return weights;
}

Growth growth_of(const SeriesRegression& series, const KindLikelihoods& likelihoods, const KindWeights& kinds,
                 const NoisePrior& noise, const modeler::Observations& observations) {
    Growth growth{.rising = kinds[static_cast<int>(Departure::Kind::rising)],
                  .plateau = kinds[static_cast<int>(Departure::Kind::plateau)],
                  .line = series.line,
                  .noise = std::sqrt(noise.squares(series) / noise.freedom)};
    if (!(growth.exceeds() > negligible_probability)) {
        return growth;
    }
    growth.courses.reserve(series.shapes.size());
    for (std::size_t index = 0; index < series.shapes.size(); ++index) {
        const auto& shape = series.shapes[index];
        const auto kind = static_cast<int>(shape.departure.kind);
        if (shape.departure.kind != Departure::Kind::outlier && likelihoods.shapes[index] > 0) {
            const auto [zz, zr] = shape.products[0];
            const double error = std::sqrt(noise.variance(series, shape) / zz);
            // Real codes follow no shape exactly, so a course starts from the excess that was measured. The formula is
            // near its mean, given that it is positive.
            const double estimate = std::isnan(series.excess) ? zr / zz : series.excess;
            const double share = (estimate + std::hypot(estimate, 1.6 * error)) / 2;
            growth.courses.push_back(
                {shape.departure, likelihoods.shapes[index] / likelihoods.kinds[kind] * kinds[kind] / growth.exceeds(),
                 share * observations.scales[series.line.back()], std::min(error / share, 0.5)});
        }
    }
    return growth;
}

}  // namespace

std::vector<Growth> weigh_growths(std::span<const modeler::Observations> series,
                                  std::vector<std::vector<BoundedLine>> lines, const GrowthScreen& screen) {
    std::vector<double> scatters;
    for (const auto& observations : series) {
        if (observations.within.freedom > 0) {
            scatters.push_back(observations.within.variance());
        }
    }
    const double usual_scatter = scatters.empty() ? 0 : modeler::quantile_of(scatters);
    std::vector<SeriesRegression> regressions(series.size());
    for_each_index(series.size(), [&](std::size_t index) {
        regressions[index] = regress_departures(series[index], std::move(lines[index]), usual_scatter, screen);
    });
    const auto noise = learn_noise(regressions);
    std::vector<KindLikelihoods> likelihoods(series.size());
    for_each_index(series.size(), [&](std::size_t at) { likelihoods[at] = likelihoods_of(regressions[at], noise); });
    const auto kinds = weigh_kinds(likelihoods);
    std::vector<Growth> growths(series.size());
    for_each_index(series.size(), [&](std::size_t at) {
        // Taken, so that the threads share the work of freeing it.
        const auto regression = std::move(regressions[at]);
        growths[at] = growth_of(regression, likelihoods[at], kinds[at], noise, series[at]);
    });
    return growths;
}

// excess(x) = excess(last) B(x) / B(last) (g(x) - g(first)) / (g(last) - g(first)). The draws are stratified over the
// courses, and within those over the errors, by the golden ratio.
std::vector<double> draw_excess(const Growth& growth, const modeler::Observations& observations,
                                const GrowthScreen& screen, double value, std::uint64_t seed, double drift) {
    static const auto scores = [] {
        std::array<double, excess_draws> made{};
        for (std::size_t draw = 0; draw < excess_draws; ++draw) {
            const double place = std::fmod(0.5 + (static_cast<double>(draw) / std::numbers::phi), 1);
            made[draw] = modeler::student_quantile(place) / modeler::student_95 * modeler::normal_95;
        }
        return made;
    }();
    std::vector<double> draws(excess_draws);
    if (!growth.courses.empty()) {
        const auto first = observations.at(growth.line.front());
        const auto last = observations.at(growth.line.back());
        auto there = last;
        there[screen.parameter] = value;
        const double allowed = screen.bound(there) / screen.bound(last);
        double passed = 0;
        Eigen::Index begin = 0;
        for (const auto& [departure, probability, excess, error] : growth.courses) {
            passed += probability * excess_draws;
            const auto count = std::clamp<Eigen::Index>(std::lround(passed), begin, excess_draws) - begin;
            if (count == 0) {
                continue;
            }
            const double start = shape_at(departure, first[screen.parameter]);
            const double size = excess * allowed * (shape_at(departure, there[screen.parameter]) - start) /
                                (shape_at(departure, last[screen.parameter]) - start);
            // Sums of draws must stay finite.
            Eigen::ArrayXd::Map(&draws[begin], count) =
                std::fmin(std::fmax(size, 0), 1e200) *
                (Eigen::ArrayXd::Map(&scores[begin], count) * std::hypot(error, drift)).exp();
            begin += count;
        }
    }
    Random(seed).shuffle(draws);
    return draws;
}

}  // namespace scalescout::analysis
