#include "modeler/analysis/summary.hpp"

#include <algorithm>
#include <array>

#include "base/order.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout::analysis {
namespace {

constexpr std::size_t most_summary_terms = 3;
constexpr std::size_t most_summary_targets = 16;
constexpr double default_reach = 4;
constexpr int steps_to_target = 4;
/// A simpler formula is taken if it is within this distance, on a log scale.
constexpr double close_enough = 0.04;
/// Points beside the way only keep a formula from ignoring a parameter, so they count less.
constexpr double side_weight = 0.25;
constexpr std::array usual_exponents{-2.0, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0};

/// The predicted cost at some points.
struct Curve {
    std::vector<Point> points;
    std::vector<double> values;
    std::vector<double> weights;

    void add(const modeler::Posterior& posterior, Point point, double weight) {
        const auto known = static_cast<std::size_t>(std::ranges::find(points, point) - points.begin());
        if (known < points.size()) {
            weights[known] = std::max(weights[known], weight);
            return;
        }
        values.push_back(posterior.link().value(posterior.cost_at(point).quantile(0.5)));
        weights.push_back(weight);
        points.push_back(std::move(point));
    }

    /// max w |ln(formula / value)|, over the points of at least this weight.
    [[nodiscard]] double distance(const Formula& formula, double least_weight = 0) const {
        double greatest = 0;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const double value = formula(points[index]);
            const double own = value == values[index] ? 0 : std::abs(std::log(value / values[index]));
            greatest = weights[index] < least_weight
                           ? greatest
                           : std::max(greatest, std::isnan(own) ? HUGE_VAL : weights[index] * own);
        }
        return greatest;
    }
};

Curve curve_towards(const modeler::Posterior& posterior, const Extent& data, const std::vector<Point>& targets) {
    Curve curve;
    for (const auto& target : targets) {
        auto edge = target;
        for (const auto parameter : posterior.observations().varied) {
            edge[parameter] = std::clamp(target[parameter], data.least[parameter], data.greatest[parameter]);
        }
        for (int step = 0; step < steps_to_target && edge != target; ++step) {
            auto point = edge;
            for (const auto parameter : posterior.observations().varied) {
                point[parameter] *= edge[parameter] > 0
                                        ? std::pow(target[parameter] / edge[parameter], 1.0 * step / steps_to_target)
                                        : 1;
            }
            curve.add(posterior, std::move(point), 1);
        }
        curve.add(posterior, target, 1);
        for (const auto parameter : posterior.observations().varied) {
            auto beside = target;
            const auto& values = posterior.observations().axes[parameter].values;
            // The nearest value that is a fifth less, or else a fifth more.
            const auto less = std::ranges::upper_bound(values, target[parameter] / 1.2);
            const auto more = std::ranges::lower_bound(values, target[parameter] * 1.2);
            beside[parameter] = edge[parameter] != target[parameter] ? edge[parameter]
                                : less != values.begin()             ? less[-1]
                                                                     : *std::min(more, values.end() - 1);
            curve.add(posterior, std::move(beside), side_weight);
        }
    }
    return curve;
}

/// The exponents of the power law that is nearest on log-log paper; 0 for a parameter that is 0 somewhere.
Point power_law_exponents(const Curve& curve, std::span<const std::size_t> varied) {
    const auto count = std::ssize(curve.points);
    Eigen::MatrixXd system = Eigen::MatrixXd::Zero(count + std::ssize(varied), std::ssize(varied) + 2);
    for (Eigen::Index row = 0; row < count; ++row) {
        system(row, 0) = 1;
        for (std::size_t index = 0; index < varied.size(); ++index) {
            system(row, index + 1) = std::log(curve.points[row][varied[index]] / curve.points[0][varied[index]]);
        }
        system(row, system.cols() - 1) = std::log(curve.values[row] / curve.values[0]);
        system.row(row) *= curve.weights[row];
    }
    for (Eigen::Index column = 1; column + 1 < system.cols(); ++column) {
        if (!system.col(column).allFinite()) {
            system.col(column).setZero();
        }
        // A faint pull toward 0 settles the exponents that the points leave open.
        system(count + column - 1, column) = 1e-3;
    }
    Point exponents(curve.points[0].size());
    if (const auto solution = modeler::solve(std::move(system))) {
        for (std::size_t index = 0; index < varied.size(); ++index) {
            exponents[varied[index]] = solution->coefficients[index + 1];
        }
    }
    return exponents;
}

/// With the exponents rounded to whole numbers of `1 / parts`.
Term power_term(const Point& exponents, double parts) {
    Term term;
    for (std::size_t parameter = 0; parameter < exponents.size(); ++parameter) {
        if (const double power = std::round(exponents[parameter] * parts) / parts; power != 0) {
            term.factors.push_back({parameter, power});
        }
    }
    return term;
}

/// A term with coefficient 1, and its ratio to the curve at each point.
struct Column {
    Term term;
    Eigen::ArrayXd ratios;

    Column(Term given, const Curve& curve) : term(std::move(given)), ratios(curve.points.size()) {
        term.coefficient = 1;
        for (Eigen::Index row = 0; row < ratios.size(); ++row) {
            ratios[row] = term(curve.points[row]) / curve.values[row];
        }
    }
};

/// Is offered sums of terms from simple to less so, and keeps the first that is close enough, or else the closest.
class Simplifier {
public:
    explicit Simplifier(const Curve& curve) : weights_(curve.weights.data(), std::ssize(curve.weights)) {}

    [[nodiscard]] const std::optional<Formula>& best() const { return best_; }
    [[nodiscard]] bool done() const { return distance_ <= close_enough; }

    /// Each term of the dictionary beside those given.
    void extend(std::span<const Column> given, std::span<const Column> dictionary) {
        std::vector<const Column*> columns(given.size() + 1);
        std::ranges::transform(given, columns.begin(), [](const Column& column) { return &column; });
        for (const auto& column : dictionary) {
            columns.back() = &column;
            offer(columns);
        }
    }

private:
    /// Least squares on the relative errors. All coefficients must be positive.
    void offer(std::span<const Column* const> columns) {
        const auto count = std::ssize(columns);
        Eigen::MatrixXd system(weights_.size(), count + 1);
        for (Eigen::Index index = 0; index < count; ++index) {
            system.col(index) = weights_ * columns[index]->ratios;
        }
        system.col(count) = weights_;
        const auto solution = modeler::solve(std::move(system));
        if (!solution || !(solution->coefficients.minCoeff() > 0)) {
            return;
        }
        double distance = 0;
        for (Eigen::Index row = 0; row < weights_.size() && distance < distance_; ++row) {
            double ratio = 0;
            for (Eigen::Index index = 0; index < count; ++index) {
                ratio += solution->coefficients[index] * columns[index]->ratios[row];
            }
            distance = std::max(distance, ratio > 0 ? weights_[row] * std::abs(std::log(ratio)) : HUGE_VAL);
        }
        if (distance < distance_) {
            distance_ = distance;
            best_.emplace();
            for (Eigen::Index index = 0; index < count; ++index) {
                best_->terms.emplace_back(columns[index]->term).coefficient = solution->coefficients[index];
            }
        }
    }

    Eigen::Map<const Eigen::ArrayXd> weights_;
    std::optional<Formula> best_;
    double distance_ = HUGE_VAL;
};

std::optional<Formula> simplest_for(const Curve& curve, const Formula& own, std::span<const std::size_t> varied) {
    const auto columns_of = [&](const std::vector<Term>& terms) {
        std::vector<Column> columns;
        std::ranges::transform(terms, std::back_inserter(columns),
                               [&](const Term& term) { return Column(term, curve); });
        return columns;
    };
    Simplifier simplifier(curve);
    const auto exponents = power_law_exponents(curve, varied);
    simplifier.extend({}, columns_of({Term{}}));
    for (const double parts : {1, 2, 10, 100}) {
        if (!simplifier.done()) {
            simplifier.extend({}, columns_of({power_term(exponents, parts)}));
        }
    }
    if (simplifier.done()) {
        return simplifier.best();
    }
    std::vector<Term> terms(1);
    std::ranges::copy(own.terms, std::back_inserter(terms));
    for (const auto parameter : varied) {
        auto changed = exponents;
        for (const double exponent : usual_exponents) {
            changed[parameter] = exponent;
            terms.push_back(power_term(changed, 10));
        }
    }
    const auto dictionary = columns_of(terms);
    // Pairs with the constant come first, and then those with the model's own terms.
    for (auto first = dictionary.begin(); first != dictionary.end() && !simplifier.done(); ++first) {
        simplifier.extend({first, 1}, {first + 1, dictionary.end()});
    }
    while (!simplifier.done() && simplifier.best() && simplifier.best()->terms.size() < most_summary_terms) {
        const auto given = columns_of(simplifier.best()->terms);
        simplifier.extend(given, dictionary);
        if (simplifier.best()->terms.size() == given.size()) {
            break;
        }
    }
    return simplifier.best();
}

/// Whether a formula is still positive far beyond the curve.
bool stays_positive(const Formula& formula, Point point, std::span<const std::size_t> varied) {
    return std::ranges::all_of(varied, [&](std::size_t parameter) {
        auto far = point;
        far[parameter] *= 1000;
        return !(formula(far) <= 0);
    });
}

/// Four times beyond the data, in all parameters and in each alone.
std::vector<Point> default_targets(const Extent& data, std::span<const std::size_t> varied) {
    std::vector<Point> targets(1, data.greatest);
    for (const auto parameter : varied) {
        targets[0][parameter] *= default_reach;
        if (varied.size() > 1) {
            targets.emplace_back(data.greatest)[parameter] *= default_reach;
        }
    }
    return targets;
}

}  // namespace

Extent extent_of(const Model& model) {
    Extent extent;
    for (const auto& axis : std::span(model.posterior->observations().axes).first(model.parameters.size())) {
        extent.least.push_back(axis.values.front());
        extent.greatest.push_back(axis.values.back());
    }
    return extent;
}

Summary summary_of(const Model& model, std::span<const Point> targets) {
    if (!model.posterior) {
        return {model.formula};
    }
    const auto& posterior = *model.posterior;
    const auto& surface = *posterior.surface;
    const auto& varied = posterior.observations().varied;
    const auto data = extent_of(model);
    auto chosen = targets.empty() ? default_targets(data, varied) : std::vector(targets.begin(), targets.end());
    modeler::keep_evenly(chosen, most_summary_targets);
    const auto curve = curve_towards(posterior, data, chosen);

    Summary summary{.range = {chosen.front(), chosen.front()}};
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
        if (auto& [least, greatest] = summary.range; curve.weights[index] == 1) {
            std::ranges::transform(least, curve.points[index], least.begin(), std::ranges::min);
            std::ranges::transform(greatest, curve.points[index], greatest.begin(), std::ranges::max);
        }
    }
    const auto regime = std::ranges::find_if(surface.leaders(),
                                             [&](const auto& leader) { return leader.stretch.holds(chosen.front()); });
    summary.is_own = std::isinf(regime->stretch.last);
    auto cost = summary.is_own ? posterior.cost_formula
                               : formula_of(*regime, model.parameters, surface.formulas().user_terms());
    const bool serves = cost.terms.size() <= most_summary_terms && curve.distance(cost, 1) <= close_enough &&
                        (!posterior.observations().positive || stays_positive(cost, summary.range.greatest, varied));
    const bool positive =
        std::ranges::all_of(curve.values, [](double value) { return value > 0 && std::isfinite(value); });
    if (auto simpler = !serves && positive ? simplest_for(curve, cost, varied) : std::nullopt) {
        cost = std::move(*simpler);
        summary.is_own = false;
    }
    summary.deviation = std::expm1(curve.distance(cost, 1));
    summary.formula = posterior.in_metric(cost, model.parameters);
    return summary;
}

std::vector<Point> targets_beyond(const Model& model, std::vector<Point> targets) {
    if (model.posterior) {
        std::erase_if(targets, [data = extent_of(model)](const Point& target) {
            return std::ranges::equal(target, data.least, std::greater_equal{}) &&
                   std::ranges::equal(target, data.greatest, std::less_equal{});
        });
    }
    return targets;
}

}  // namespace scalescout::analysis
