#include "modeler/laws/shown.hpp"

#include <algorithm>
#include <cmath>

#include "modeler/search/common_factors.hpp"
#include "modeler/search/formulas.hpp"

namespace scalescout::modeler {
namespace {

// These judgements move no prediction. Each is a cost in log probability.
/// For each factor of e in the misfit, once that exceeds the noise and a few percent.
constexpr double misfit_cost = 4;
constexpr double tolerated_misfit = 0.03;
/// Of a formula whose level lies this far from the prediction, a doubling beyond the data.
constexpr double tolerated_gap = 0.15;
/// The share of its factors' costs that a law pays once more, so that a rare exponent needs clear evidence.
constexpr double plainness = 0.3;
constexpr double event_cost = 2;

bool is_odd(const Law& law, const Laws& laws, std::size_t point) {
    return !law.jumps.empty() && std::ranges::count(laws.odd_points, point) > 0;
}

double printed_value(const Law& law, const Laws& laws, const Places& places, const Observations& observations,
                     std::size_t point) {
    return places.sum(law, point) * (law.event == Event::knee ? laws.knee(observations.at(point)) : 1);
}

}  // namespace

double misfit_of(const Law& law, const Laws& laws, const Places& places, const Observations& observations) {
    double sum = 0;
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double mean = observations.means[point];
        const double value = printed_value(law, laws, places, observations, point);
        const double size = observations.positive ? (mean + std::abs(value)) / 2 : observations.scales[point];
        sum += is_odd(law, laws, point) ? 0 : std::abs(mean - value) / size;
    }
    return sum / static_cast<double>(observations.size() - law.jumps.size());
}

std::size_t law_to_show(const Laws& laws, std::span<const double> probabilities, const Observations& observations,
                        const Point& beyond, double level) {
    const Places places(laws, observations);
    const Places ahead(laws, observations, {&beyond, 1});
    const double tolerated =
        tolerated_misfit + (observations.within.known() ? std::sqrt(observations.within.variance()) : 0);
    const auto keys = laws.keys();
    std::pair<double, std::size_t> best{-INFINITY, 0};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const auto& law = laws.laws[index];
        // Of the laws with one form, the most probable stands for all.
        double probability = 1e-300;
        bool leads = true;
        for (std::size_t other = 0; other < keys.size(); ++other) {
            probability += keys[other] == keys[index] ? probabilities[other] : 0;
            leads = leads && (keys[other] != keys[index] || probabilities[other] <= probabilities[index]);
        }
        double score = std::log(probability) - (law.event == Event::none ? 0 : event_cost);
        for (const auto& summand : law.summands) {
            for (const auto& factor : laws.terms[summand.term].factors()) {
                score -= plainness * cost_of(factor);
            }
        }
        const double gap = (ahead.respond(law, 0).level - level) / tolerated_gap;
        score -= 2 * std::log1p(gap * gap / 2);
        if (leads && score > best.first) {
            const double misfit = misfit_of(law, laws, places, observations);
            score -= misfit_cost * std::log(std::hypot(misfit / tolerated, 1));
            best = score > best.first ? std::pair(score, index) : best;
        }
    }
    return best.second;
}

// Least squares on the levels, by Gauss-Newton steps that keep each coefficient's sign.
Law refitted(Law law, const Laws& laws, const Places& places, const Observations& observations) {
    const Link link(observations);
    const auto weights =
        laws.holds || !observations.positive ? observations.repetitions : weighted_toward_end(observations).repetitions;
    const auto count = std::ssize(law.summands);
    const auto kinds = columns_of(law, laws);
    std::vector<double> columns(kinds.size());
    for (int step = 0; step < (laws.exact ? 0 : 3); ++step) {
        Eigen::MatrixXd gram = Eigen::MatrixXd::Zero(count + 1, count + 1);
        Eigen::VectorXd row(count + 1);
        for (std::size_t point = 0; point < observations.size(); ++point) {
            const double mean = observations.means[point];
            const double level = places.respond(law, point, columns).level;
            const double value = link.value(level);
            row[count] = link.level(mean) - level;
            for (std::size_t column = 0, summand = 0; column < kinds.size(); ++column) {
                if (kinds[column] == Column::coefficient) {
                    row[static_cast<Eigen::Index>(summand++)] = columns[column];
                }
            }
            const double precision = link.scale(value) / moved_scale(observations.scales[point], mean, value);
            const double weight = is_odd(law, laws, point) ? 0 : weights[point] * precision * precision;
            gram += weight * row.lazyProduct(row.transpose());
        }
        gram.diagonal().head(count).array() += 1e-9;
        cholesky(gram);
        Eigen::VectorXd change = gram.row(count).head(count);
        for (auto index = count; index-- > 0;) {
            const double later =
                gram.col(index).segment(index + 1, count - index - 1).dot(change.tail(count - index - 1));
            change[index] = gram(index, index) > 0 ? (change[index] - later) / gram(index, index) : 0;
        }
        // A law with terms of both signs was checked with its own coefficients, and might turn negative with others.
        const bool is_mixed = std::ranges::any_of(law.summands, [](const Summand& one) { return one.coefficient < 0; });
        const double largest = change.cwiseAbs().maxCoeff();
        if (is_mixed || !std::isfinite(largest) || largest < 1e-4) {
            break;
        }
        for (Eigen::Index index = 0; index < count; ++index) {
            law.summands[index].coefficient *= 1 + (change[index] * std::min(1.0, 0.5 / largest));
        }
    }
    return law;
}

}  // namespace scalescout::modeler
