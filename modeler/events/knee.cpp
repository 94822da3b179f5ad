// y = f(x) * k^[v(x) > t], where v is the ratio or the product of two parameters, as when the work per process outgrows
// a cache. With the residuals r of f, made orthogonal to what f's coefficients could absorb, the step s = [v > t] gains
//
//     (s . r)^2 / |s_perp|^2,    and    ln k = (s . r) / |s_perp|^2.
//
// One pass over the points in the order of v gives that for every t. f and the step are then fitted in turn.

#include <algorithm>

#include "base/order.hpp"
#include "modeler/events/knee.hpp"
#include "modeler/search/formulas.hpp"
#include "modeler/search/misfit.hpp"

namespace scalescout::modeler {
namespace {

/// On fewer points, and on fewer a side, a diagonal step cannot be told from the formula's own misfit.
constexpr std::size_t least_knee_points = 40;
constexpr std::size_t least_side = 8;
constexpr std::size_t most_scanned_points = 4000;
/// The share of the residual squares that a step must explain.
constexpr double least_explained = 0.3;
/// Residuals count as at most this many times the typical one, so that disturbed runs do not place the step.
constexpr double greatest_residual = 6;

struct Step {
    Knee knee;
    double explained = 0;
};

/// The number with the fewest digits from `low` up to, but not including, `high`.
double roundest_in(double low, double high) {
    double unit = std::pow(10, std::ceil(std::log10(high)));
    while (!(std::ceil(low / unit) * unit < high) && unit > 1e-12 * high) {
        unit /= 10;
    }
    return std::ceil(low / unit) * unit;
}

/// An orthonormal basis of the logarithms of the parameters, and of each term's share in the formula.
Eigen::MatrixXd smooth_basis(const Observations& observations, const Fitted& formula) {
    const auto terms = term_values(formula.hypothesis, observations);
    const auto& coefficients = formula.coefficients;
    Eigen::MatrixXd basis(std::ssize(observations.varied) + terms.cols(), terms.rows());
    for (Eigen::Index point = 0; point < basis.cols(); ++point) {
        const Eigen::VectorXd parts = terms.row(point).transpose().cwiseProduct(coefficients);
        basis.col(point).head(terms.cols()) = parts / std::max(parts.sum(), 0.1 * observations.means[point]);
        for (std::size_t index = 0; index < observations.varied.size(); ++index) {
            basis(terms.cols() + index, point) = observations.coordinate(observations.varied[index], point);
        }
    }
    Eigen::MatrixXd gram = basis.lazyProduct(basis.transpose());
    cholesky(gram);
    for (auto column : basis.colwise()) {
        solve_lower(gram, column);
    }
    return basis;
}

Step scan(const Observations& observations, const Eigen::MatrixXd& basis, const Eigen::VectorXd& residuals, Knee knee) {
    std::vector<double> values(observations.size());
    for (std::size_t point = 0; point < values.size(); ++point) {
        values[point] = knee.combine(observations.value(knee.first, point), observations.value(knee.second, point));
    }
    const auto order = order_by(values.size(), [&](std::size_t point) { return -values[point]; });
    Step best;
    Eigen::VectorXd absorbed = Eigen::VectorXd::Zero(basis.rows());
    double sum = 0;
    for (std::size_t above = 1; above + least_side <= order.size(); ++above) {
        absorbed += basis.col(order[above - 1]);
        sum += residuals[order[above - 1]];
        const double square = static_cast<double>(above) - absorbed.squaredNorm();
        const double low = values[order[above]];
        const double high = values[order[above - 1]];
        if (above >= least_side && high > low * (1 + 1e-9) && square > 1 && sum * sum / square > best.explained) {
            knee.threshold = roundest_in(low, high);
            knee.factor = std::exp(sum / square);
            best = {knee, sum * sum / square};
        }
    }
    best.explained /= residuals.squaredNorm();
    return best;
}

/// `formula` has no knee. With `known`, the residuals are clipped around that step, and only its pair is scanned.
Step best_step(const Observations& observations, const Fitted& formula, const std::optional<Knee>& known) {
    auto all = residuals_of(formula.values(observations), observations);
    const auto basis = smooth_basis(observations, formula);
    Eigen::VectorXd steps = Eigen::VectorXd::Zero(std::ssize(all));
    for (Eigen::Index point = 0; known && point < steps.size(); ++point) {
        steps[point] = std::log((*known)(observations.at(point)));
    }
    Eigen::VectorXd residuals = Eigen::VectorXd::Map(all.data(), steps.size()) - steps;
    Eigen::VectorXd::Map(all.data(), steps.size()) = residuals.cwiseAbs();
    const double limit = greatest_residual * quantile_of(all, 0.75);
    residuals = steps + residuals.cwiseMax(-limit).cwiseMin(limit);
    const Eigen::VectorXd smooth = basis.lazyProduct(residuals);
    residuals -= basis.transpose().lazyProduct(smooth);
    if (known) {
        return scan(observations, basis, residuals, *known);
    }
    Step best;
    const auto& varied = observations.varied;
    for (auto first = varied.begin(); first != varied.end(); ++first) {
        for (auto second = first + 1; second != varied.end(); ++second) {
            const auto [small, large] = std::minmax(*first, *second, [&](std::size_t a, std::size_t b) {
                return observations.axes[a].values.back() < observations.axes[b].values.back();
            });
            for (const bool ratio : {true, false}) {
                const auto step = scan(observations, basis, residuals, {large, small, ratio});
                best = step.explained > best.explained ? step : best;
            }
        }
    }
    return best;
}

}  // namespace

Observations without_knee(Observations observations, const Knee& knee) {
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double factor = knee(observations.at(point));
        observations.means[point] /= factor;
        observations.scales[point] /= factor;
    }
    return observations;
}

std::optional<Knee> find_knee(const Observations& observations, Fitted formula) {
    const auto has_zero = [&](std::size_t parameter) { return observations.axes[parameter].values.front() == 0; };
    if (observations.varied.size() < 2 || observations.size() < least_knee_points || !observations.positive ||
        std::ranges::any_of(observations.varied, has_zero)) {
        return std::nullopt;
    }
    const auto scanned = observations.subset(observations.sample(most_scanned_points));
    auto step = best_step(scanned, formula, {});
    std::optional<Knee> knee;
    for (int round = 0; round < 3 && step.explained > least_explained; ++round) {
        knee = step.knee;
        const auto formulas = plausible_formulas(without_knee(scanned, *knee), 0);
        if (formulas.empty()) {
            return std::nullopt;
        }
        formula = formulas.front();
        step = best_step(scanned, formula, knee);
        if (std::abs(std::log(step.knee.factor / knee->factor)) < formula.misfit / 8) {
            break;
        }
    }
    return step.explained > least_explained ? step.knee : knee;
}

}  // namespace scalescout::modeler
