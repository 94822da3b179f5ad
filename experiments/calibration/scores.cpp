#include "experiments/calibration/scores.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include "modeler/numeric/distributions.hpp"

namespace scalescout::calibration {
namespace {

using Sets = std::span<const std::vector<Miss>>;
using Figure = std::function<double(const Miss&)>;

/// So that neither one wild answer nor one perfect set decides a geometric mean.
constexpr double worst_ratio = 1000;
constexpr double worst_interval_score = 20;
constexpr double least_figure = 0.01;

double mean_of(const std::vector<Miss>& misses, const Figure& figure) {
    double sum = 0;
    for (const auto& miss : misses) {
        sum += figure(miss);
    }
    return sum / static_cast<double>(misses.size());
}

double share_of(Sets sets, const Figure& holds) {
    double sum = 0;
    for (const auto& misses : sets) {
        sum += mean_of(misses, holds);
    }
    return sum / static_cast<double>(sets.size());
}

double typical_of(Sets sets, const Figure& figure) {
    double sum = 0;
    for (const auto& misses : sets) {
        sum += std::log(std::max(mean_of(misses, figure), least_figure));
    }
    return std::exp(sum / static_cast<double>(sets.size()));
}

double interval_score_of(double low, double high) {
    return std::min(high - low + (20 * std::max({low, -high, 0.0})), worst_interval_score);
}

}  // namespace

Miss miss_of(const Prediction& prediction, const Question& question) {
    return {std::log(prediction.value / question.truth), std::log(question.ruler / question.truth),
            std::log(prediction.value / prediction.low), std::log(prediction.high / prediction.value),
            modeler::normal_95 * question.doubt};
}

Scores scores_of(Sets sets, double widening) {
    const auto low = [&](const Miss& miss) { return miss.value - std::hypot(widening * miss.lower, miss.noise); };
    const auto high = [&](const Miss& miss) { return miss.value + std::hypot(widening * miss.upper, miss.noise); };
    const auto too_wide = [&](double band) {
        return share_of(sets, [&](const Miss& miss) { return std::abs(miss.ruler) <= band; }) >= 0.9;
    };
    const double band = modeler::boundary_of(too_wide, 100, 0);
    const auto error = [&](double Miss::* of) {
        return typical_of(sets, [&](const Miss& miss) { return std::min(std::abs(miss.*of), std::log(worst_ratio)); });
    };
    const double score = typical_of(sets, [&](const Miss& miss) { return interval_score_of(low(miss), high(miss)); });
    return {
        .sets = sets.size(),
        .error = error(&Miss::value),
        .error_ratio = error(&Miss::value) / error(&Miss::ruler),
        .coverage = share_of(sets, [&](const Miss& miss) { return low(miss) <= 0 && high(miss) >= 0; }),
        .interval_score = score,
        .interval_score_ratio =
            score /
            typical_of(sets, [&](const Miss& miss) { return interval_score_of(miss.ruler - band, miss.ruler + band); }),
        .blunders = share_of(sets, [](const Miss& miss) {
            return std::abs(miss.value) > std::log(blunder_ratio) && std::abs(miss.ruler) < std::log(easy_ratio);
        })};
}

}  // namespace scalescout::calibration
