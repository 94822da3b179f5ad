#include "modeler/departure.hpp"

#include <algorithm>
#include <array>

#include "modeler/factor_table.hpp"
#include "modeler/numeric/weights.hpp"
#include "modeler/refit.hpp"

namespace scalescout::modeler {
namespace {

/// Sizes of the process lie on a geometric ladder, and all between these bounds are equally likely.
constexpr double size_step = 2;
constexpr double least_size = 0.004;
constexpr int size_count = 11;

/// One process at each size, for one series.
class Ladder {
public:
    Ladder(const Observations& observations, const Likelihood& likelihood, const Process::Texture& texture)
        : process(std::make_shared<const Process>(observations, texture)) {
        for (int rung = 0; rung < size_count; ++rung) {
            ratios[rung] = least_size * std::pow(size_step, rung) / std::sqrt(likelihood.noise.variance());
            const Eigen::ArrayXd variances = 1 + (ratios[rung] * ratios[rung] * process->variances());
            root_precisions[rung] = variances.rsqrt();
            log_volumes[rung] = (-variances.log().sum() / 2) - std::log(size_count);
        }
    }

    std::shared_ptr<const Process> process;
    std::array<double, size_count> ratios{};
    std::array<Eigen::VectorXd, size_count> root_precisions;
    std::array<double, size_count> log_volumes{};
};

/// Generalised least squares at the best size, and the evidence summed over the sizes around it.
struct Rung {
    int index = 0;
    Solution solution;
    double log_evidence = -INFINITY;
};

Rung best_rung(const Hypothesis& hypothesis, const Eigen::MatrixXd& rotated, const Ladder& ladder,
               const Likelihood& likelihood, int start) {
    Rung best{.index = start};
    std::array<double, size_count> evidences{};
    evidences.fill(-INFINITY);
    const auto improves = [&](int index) {
        auto solution = solve(ladder.root_precisions[index].asDiagonal() * rotated);
        if (solution) {
            evidences[index] = ladder.log_volumes[index] + log_evidence(hypothesis, *solution, likelihood, true);
        }
        if (!(evidences[index] > best.log_evidence)) {
            return false;
        }
        best = {index, std::move(*solution), evidences[index]};
        return true;
    };
    improves(start);
    for (int index = start + 1; index < size_count && improves(index); ++index) {
    }
    for (int index = start - 1; best.index <= start && index >= 0 && improves(index); --index) {
    }
    best.log_evidence = log_sum(evidences, std::identity{});
    return best;
}

/// The derivatives of the formula's logarithm by its coefficients, and what they should add up to.
Eigen::MatrixXd linearised(const Eigen::MatrixXd& terms, const Eigen::VectorXd& fitted,
                           const Observations& observations) {
    Eigen::MatrixXd system(terms.rows(), terms.cols() + 1);
    for (Eigen::Index point = 0; point < terms.rows(); ++point) {
        system.row(point).head(terms.cols()) = terms.row(point) / fitted[point];
        system(point, terms.cols()) = 1 + std::log(observations.means[point] / fitted[point]);
    }
    return system;
}

/// Gauss-Newton from the coefficients of `component`. Leaves the log evidence in its probability.
void condition(Component& component, const Eigen::MatrixXd& terms, const Observations& observations,
               const Ladder& ladder, const Likelihood& likelihood, int& rung_index) {
    auto departure = std::make_shared<Departure>();
    auto& anchor = departure->anchor;
    anchor = Eigen::Map<const Eigen::VectorXd>(component.numbers.data(), terms.cols());
    Eigen::MatrixXd rotated;
    Rung rung;
    for (int iteration = 0;; ++iteration) {
        const Eigen::VectorXd fitted = terms.lazyProduct(anchor);
        rotated = ladder.process->rotate(linearised(terms, fitted, observations));
        rung = best_rung(component.hypothesis, rotated, ladder, likelihood, rung_index);
        if (!std::isfinite(rung.log_evidence)) {
            component.probability = -INFINITY;
            return;
        }
        rung_index = rung.index;
        const TermVector step = rung.solution.coefficients - anchor;
        const Eigen::ArrayXd changes = terms.lazyProduct(step).array() / fitted.array();
        if (changes.abs().maxCoeff() < 0.1 || iteration == 4) {
            // A fit that is still moving has evidence that only its linearisation earned.
            rung.log_evidence -= 10 * std::max(0.0, changes.abs().maxCoeff() - 0.1);
            break;
        }
        anchor += step * std::min(1.0, 0.6 / std::max(-changes.minCoeff(), 1e-9));
    }
    const auto count = terms.cols();
    departure->process = ladder.process;
    departure->ratio = ladder.ratios[rung.index];
    departure->noise = std::sqrt((likelihood.noise.squares + rung.solution.squares) / likelihood.freedom(count));
    rotated.col(count) -= rotated.leftCols(count).lazyProduct(rung.solution.coefficients);
    departure->gains = (departure->ratio * ladder.root_precisions[rung.index]).cwiseAbs2().asDiagonal() * rotated;
    departure->solution = std::move(rung.solution);

    component.probability += rung.log_evidence;
    component.noise = departure->noise;
    // However many points there are, departures that exceed the noise have heavy tails in real codes.
    component.freedom =
        departure->ratio > 1 ? std::min(static_cast<double>(terms.rows() - count) + 2, 4.0) : likelihood.freedom(count);
    component.departure = std::move(departure);
}

/// Once a formula is only a trend, a rare exponent has less claim to be the right one.
double log_plainness(const Hypothesis& hypothesis) {
    double sum = 0;
    for (const auto& slot : hypothesis.used_slots()) {
        if (slot.family == Family::normal_form || slot.family == Family::pinned) {
            sum += 1.0 * (log_factor_prior(slot) + 3.9);
        }
    }
    return sum;
}

/// The middle of the stretch in which the slope on log-log paper is furthest from its usual value. Empty unless one
/// parameter varies and several points lie beyond, since nothing else shows that a transition has ended.
std::optional<double> transition_centre(const Observations& observations) {
    const auto varied = observations.varied_parameters();
    if (varied.size() != 1 || observations.size() < 7) {
        return {};
    }
    const auto& axis = observations.axes[varied.front()];
    const auto place = [&](std::size_t index) { return axis.coordinate(observations.value(varied.front(), index)); };
    std::vector<double> slopes(observations.size() - 1);
    for (std::size_t step = 0; step < slopes.size(); ++step) {
        slopes[step] = std::log(observations.means[step + 1] / observations.means[step]) /
                       std::max(place(step + 1) - place(step), 1e-9);
    }
    // The slope at the far end is the one that the transition is to settle on.
    const double usual = (slopes.back() + slopes[slopes.size() - 2]) / 2;
    double sum = 0;
    double total = 0;
    for (std::size_t step = 0; step < slopes.size(); ++step) {
        const double weight = std::pow((slopes[step] - usual) * (place(step + 1) - place(step)), 4);
        sum += weight * (place(step) + place(step + 1)) / 2;
        total += weight;
    }
    return sum / total < place(observations.size() - 3) ? std::optional(sum / total) : std::nullopt;
}

std::vector<Process::Texture> textures_for(const Observations& observations) {
    std::vector<Process::Texture> textures{{.independent = 0.2, .rough = 1 - 0.2},
                                           {.independent = 0.002, .rough = 1 - 0.002},
                                           {.rough = 0.01, .smooth = 1 - 0.01}};
    if (const auto centre = transition_centre(observations)) {
        for (const double width : {0.6, 1.1}) {
            textures.push_back({.smooth = 1, .width = width, .centre = *centre});
        }
    }
    return textures;
}

}  // namespace

Response Departure::respond(const Hypothesis& hypothesis, const Place& place,
                            const Eigen::VectorXd& covariances) const {
    const auto count = anchor.size();
    TermVector slopes(count);
    hypothesis.evaluate(place.values, place.logs, {slopes.data(), static_cast<std::size_t>(count)});
    const double trend = slopes.dot(anchor);
    slopes /= trend;
    const double shift = slopes.dot(solution.coefficients) - 1 + gains.col(count).dot(covariances);
    for (Eigen::Index term = 0; term < count; ++term) {
        slopes[term] -= gains.col(term).dot(covariances);
    }
    const double square = ratio * ratio;
    const double known = square * (covariances.array().square() / (1 + (square * process->variances()))).sum();
    const double value = trend * std::exp(shift);
    return {.value = value,
            .loadings = value * noise * solution.root.transpose().lazyProduct(slopes),
            .departure_variance = noise * noise * square * std::max(1 - known, 0.0)};
}

Explanation explain_with_departure(std::span<const Finalist> finalists, const Observations& observations,
                                   const Likelihood& likelihood) {
    const auto textures = textures_for(observations);
    std::vector<Ladder> ladders;
    ladders.reserve(textures.size());
    for (const auto& texture : textures) {
        ladders.emplace_back(observations, likelihood, texture);
    }
    std::vector<int> rungs(textures.size(), size_count / 2);
    const double shared = log_weight_volume(observations) - std::log(textures.size());

    std::vector<Component> components;
    for (const auto& finalist : finalists) {
        const auto terms = term_values(finalist.hypothesis, observations);
        const auto solution = solve(terms, observations);
        if (!solution) {
            continue;
        }
        const Eigen::VectorXd fitted = terms.lazyProduct(solution->coefficients);
        if (!(fitted.minCoeff() > 0)) {
            continue;
        }
        Component plain{
            .hypothesis = finalist.hypothesis,
            .probability = finalist.log_mass - finalist.log_evidence + shared + log_plainness(finalist.hypothesis),
            .fit_error = mean_error(fitted, observations)};
        plain.set_belief(solution->coefficients, plain.fit_error * solution->root);
        for (std::size_t texture = 0; texture < textures.size(); ++texture) {
            condition(components.emplace_back(plain), terms, observations, ladders[texture], likelihood,
                      rungs[texture]);
        }
    }
    return explanation_of(std::move(components));
}

}  // namespace scalescout::modeler
