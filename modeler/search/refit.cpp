#include "modeler/search/refit.hpp"

#include <algorithm>
#include <array>

#include "modeler/search/common_factors.hpp"

namespace scalescout::modeler {
namespace {

// Weights come from the fitted values: observed ones would favour runs that were fast by chance.
Observations weighted_by_fit(Observations observations, const Eigen::MatrixXd& terms) {
    const auto observed_scales = observations.scales;
    for (int pass = 0; pass < 2 && observations.positive; ++pass) {
        const auto solution = solve(terms, observations);
        if (!solution) {
            break;
        }
        const Eigen::VectorXd fitted = terms.lazyProduct(solution->coefficients);
        for (std::size_t point = 0; point < observations.size(); ++point) {
            const double mean = observations.means[point];
            observations.scales[point] =
                moved_scale(observed_scales[point], mean, std::clamp(fitted[point], mean / 2, 2 * mean));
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

/// The part of the log evidence that depends only on the weights of the points.
double log_weight_volume(const Observations& observations) {
    double volume = 0;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double size = observations.positive ? observations.means[point] : observations.scales[point];
        volume += std::log(observations.weight(point) * size * size) / 2;
    }
    return volume;
}

}  // namespace

double mean_error(const Eigen::VectorXd& fitted, const Observations& observations) {
    double sum = 0;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double mean = observations.means[point];
        const double size = observations.positive ? (mean + std::abs(fitted[point])) / 2 : observations.scales[point];
        sum += std::abs(mean - fitted[point]) / size;
    }
    return sum / static_cast<double>(observations.size());
}

std::optional<Fitted> refit(const Hypothesis& hypothesis, double log_prior, const Observations& observations,
                            const Likelihood& likelihood) {
    const auto terms = term_values(hypothesis, observations);
    auto solution = solve(terms, weighted_by_fit(observations, terms));
    if (!solution) {
        return std::nullopt;
    }
    const Eigen::VectorXd fitted = terms.lazyProduct(solution->coefficients);
    if (observations.positive) {
        solution->squares = symmetric_squares(fitted, observations);
    }
    return Fitted{hypothesis, solution->coefficients, mean_error(fitted, observations),
                  log_prior + log_weight_volume(observations) +
                      log_evidence(hypothesis, *solution, likelihood, observations.positive)};
}

// Newton's method on the squares, one number at a time.
Hypothesis polished(Hypothesis hypothesis, const Observations& observations) {
    for (const double step : {1e-3, 1e-4, 1e-5, 1e-6}) {
        for (std::size_t index = 0; index < hypothesis.slot_count; ++index) {
            const auto slot = hypothesis.slots[index];
            const auto squares_after = [&](double move) {
                hypothesis.slots[index].set(families()[slot.family].moved(slot.shape(), move));
                const auto solution = solve(term_values(hypothesis, observations), observations);
                return solution ? solution->squares : INFINITY;
            };
            if (slot.is_free()) {
                const std::array squares{squares_after(-step), squares_after(0), squares_after(step)};
                const double move =
                    step * (squares[0] - squares[2]) / (2 * (squares[0] - (2 * squares[1]) + squares[2]));
                if (!(std::isfinite(move) && squares_after(move) < squares[1])) {
                    hypothesis.slots[index] = slot;
                }
            }
        }
    }
    return hypothesis;
}

// Among all the formulas that are tried, a rare one fits a few rounded values by chance, so each unusual part needs a
// point to spare. A time that never changes shows only that the timer is coarse.
bool is_exact(const Fitted& formula, const Observations& observations) {
    // More could cancel at most points, and so fit any few others.
    constexpr int most_unusual_parts = 2;
    const bool is_count = observations.kind == MetricKind::count;
    const auto unusual =
        std::ranges::count_if(formula.hypothesis.used_slots(), [](const Slot& slot) { return cost_of(slot) > 2; }) +
        (formula.coefficients.minCoeff() < 0 ? 1 : 0);
    const auto spare = static_cast<std::size_t>(unusual) + (observations.within.known() || is_count ? 1 : 2);
    return formula.misfit < exact_misfit && unusual <= most_unusual_parts &&
           observations.size() >= formula.hypothesis.term_count + spare &&
           observations.within.squares < exact_misfit * exact_misfit && (is_count || formula.hypothesis.slot_count > 0);
}

}  // namespace scalescout::modeler
