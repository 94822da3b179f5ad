#include "modeler/prior.hpp"

#include <algorithm>
#include <array>

#include "modeler/carryover.hpp"
#include "modeler/departure.hpp"
#include "modeler/explain.hpp"
#include "modeler/factor_table.hpp"
#include "modeler/numeric/weights.hpp"
#include "modeler/refit.hpp"

namespace scalescout::modeler {
namespace {

/// A new machine changes all coefficients by one unknown factor, and each by a little or a lot of its own.
struct Shift {
    double deviation;
    double probability;
};
constexpr std::array shifts{Shift{0.03, 0.15}, Shift{0.25, 0.5}, Shift{0.6, 0.35}};

/// The prior probability that one factor has changed too.
constexpr double reshaping = 0.15;
/// The prior probability that the ratio between the machines wanders, and its greatest deviation on a log scale.
constexpr double wandering = 0.3;
constexpr double widest_wander = 0.6;
/// How much of an irregular old model carries over with its irregularities, rather than as formulas alone.
constexpr double outline_share = 0.8;

/// An old formula, as a Gaussian prior for the coefficients up to a common factor.
struct Inheritance {
    Hypothesis hypothesis;
    TermVector mean;
    /// Of the covariance.
    TermMatrix root;
    double log_probability = 0;
};

Inheritance inheritance_of(const Component& old, double probability) {
    const Eigen::Index count = old.hypothesis.term_count;
    const Eigen::Map<const Eigen::MatrixXd> numbers(old.numbers.data(), count, count + 1);
    return {old.hypothesis, numbers.col(0), numbers.rightCols(count), std::log(probability)};
}

/// The same formula with a neighbouring factor in one slot, scaled to agree in the middle of the old data.
void add_reshaped(std::vector<Inheritance>& all, const Inheritance& from, const Observations& old) {
    for (std::size_t slot = 0; slot < from.hypothesis.slot_count; ++slot) {
        const auto before = from.hypothesis.slots[slot];
        const auto& axis = old.axes[before.axis];
        const auto middle = axis.values.size() / 2;
        std::vector<Slot> options(6, before);
        options[0].ticks += ticks_per_unit / 4;
        options[1].ticks -= ticks_per_unit / 4;
        options[2].ticks += ticks_per_unit / 2;
        options[3].ticks -= ticks_per_unit / 2;
        options[4].log_power = (before.log_power + 1) % 3;
        options[5].log_power = (before.log_power + 2) % 3;
        for (const auto& after : options) {
            const double ratio = before.value(axis.values[middle], axis.logs[middle]) /
                                 after.value(axis.values[middle], axis.logs[middle]);
            if (before.family == Family::user || before.family == Family::exponential || !std::isnormal(ratio) ||
                (after.ticks == 0 && after.log_power == 0)) {
                continue;
            }
            auto& next = all.emplace_back(from);
            next.hypothesis.slots[slot] = after;
            next.log_probability +=
                std::log(reshaping / static_cast<double>(options.size() * from.hypothesis.slot_count));
            for (Eigen::Index term = 0; term < next.mean.size(); ++term) {
                next.mean[term] *= holds(from.hypothesis.terms[term], slot) ? ratio : 1;
                next.root.row(term) *= holds(from.hypothesis.terms[term], slot) ? ratio : 1;
            }
        }
    }
}

bool speaks_for_far_end(const Component& component) {
    return std::isinf(component.stretch.last) && component.hypothesis.term_count < most_terms;
}

/// The probability that the old model is more than one formula.
double irregularity(const Outline& outline) {
    double regular = 0;
    for (const auto& component : outline.components()) {
        const bool plain = !component.departure && !component.carryover && std::isinf(component.stretch.after);
        regular += plain && speaks_for_far_end(component) ? component.probability : 0;
    }
    return std::max(1 - regular, 0.0);
}

/// The most probable old formula, of those that lie near the old points by themselves.
const Component* leader_of(const Outline& outline) {
    double least_error = INFINITY;
    for (const auto& component : outline.components()) {
        least_error = speaks_for_far_end(component) ? std::min(least_error, component.fit_error) : least_error;
    }
    const Component* leader = nullptr;
    for (const auto& component : outline.components()) {
        if (speaks_for_far_end(component) && component.fit_error < (2 * least_error) + 0.01 &&
            (leader == nullptr || component.probability > leader->probability)) {
            leader = &component;
        }
    }
    return leader;
}

/// A square root of the same covariance with as many columns as rows. Rotations keep the digits that squaring loses.
TermMatrix squared_up(Eigen::MatrixXd root) {
    for (Eigen::Index term = 0; term < root.rows(); ++term) {
        for (Eigen::Index column = term + 1; column < root.cols(); ++column) {
            const double length = std::hypot(root(term, term), root(term, column));
            const double cosine = length > 0 ? root(term, term) / length : 1;
            const double sine = length > 0 ? root(term, column) / length : 0;
            for (Eigen::Index row = term; row < root.rows(); ++row) {
                const double kept = (cosine * root(row, term)) + (sine * root(row, column));
                root(row, column) = (cosine * root(row, column)) - (sine * root(row, term));
                root(row, term) = kept;
            }
        }
    }
    return root.leftCols(root.rows());
}

/// The coefficients are `size * root * z`, where `z` is normal around `common * centre` and `common` is flat on a log
/// scale around 1. Only the prior's rows hold `common`, so the columns stay independent however small the noise is.
/// Leaves the log evidence in the probability.
std::optional<Component> inherit(const Inheritance& from, const Shift& shift, const Eigen::MatrixXd& terms,
                                 const Observations& observations, const Likelihood& likelihood) {
    const auto points = terms.rows();
    const auto count = terms.cols();
    const Eigen::VectorXd expected = terms.lazyProduct(from.mean);
    double log_size = 0;
    for (Eigen::Index point = 0; point < points; ++point) {
        log_size += std::log(observations.means[point] / expected[point]) / static_cast<double>(points);
    }
    const double noise = std::sqrt(likelihood.noise.variance());

    Eigen::MatrixXd doubts = Eigen::MatrixXd::Zero(count, 2 * count);
    doubts.diagonal() = shift.deviation * from.mean;
    doubts.rightCols(count) = from.root;
    const TermMatrix root = squared_up(std::move(doubts));
    TermVector centre = from.mean;
    for (Eigen::Index term = 0; term < count; ++term) {
        centre[term] = (centre[term] - root.row(term).head(term).dot(centre.head(term))) / root(term, term);
    }
    TermMatrix basis = TermMatrix::Zero(count, count + 1);
    basis.leftCols(count) = std::exp(log_size) * root;
    Eigen::MatrixXd system = Eigen::MatrixXd::Zero(points + count, count + 2);
    system.topLeftCorner(points, count + 1) = terms.lazyProduct(basis);
    system.col(count).tail(count) = -noise * centre;
    for (Eigen::Index point = 0; point < points; ++point) {
        system(point, count + 1) = observations.means[point];
        system.row(point) *= std::sqrt(observations.weight(point));
    }
    system.bottomLeftCorner(count, count).diagonal().setConstant(noise);
    const auto solution = solve(std::move(system));
    if (!solution || !(solution->coefficients[count] > 0)) {
        return std::nullopt;
    }

    const double squares = likelihood.noise.squares + solution->squares;
    const double occam = solution->root.diagonal().prod() * std::pow(noise, count) / solution->coefficients[count];
    Component component{.hypothesis = from.hypothesis, .freedom = likelihood.freedom(1)};
    component.probability = from.log_probability + std::log(shift.probability * occam) + likelihood.normaliser(1) -
                            (component.freedom / 2 * std::log(squares)) + log_weight_volume(observations);
    component.noise = std::sqrt(squares / component.freedom);
    const TermVector coefficients = basis.lazyProduct(solution->coefficients);
    component.set_belief(coefficients, squared_up(component.noise * basis.lazyProduct(solution->root)));
    component.fit_error = mean_error(terms.lazyProduct(coefficients), observations);
    return component;
}

/// Collects the components of the account, each with its log evidence in its probability.
class Heir {
public:
    Heir(const Observations& observations, const Posterior& prior)
        : observations_(observations),
          likelihood_(independent_errors(observations, usual_noise)),
          outline_(std::make_shared<const Outline>(prior, observations.axes.size())),
          leader_(leader_of(*outline_)) {
        if (leader_ == nullptr) {
            return;
        }
        const double irregular = outline_share * irregularity(*outline_);
        add_formulas(prior, (1 - wandering) * (1 - irregular));
        const bool wanders = observations.size() <= most_departure_points && !observations.varied_parameters().empty();
        if (const auto ratios = ratios_to_outline()) {
            add_shifted_outline(*ratios, (1 - wandering) * irregular);
            if (wanders) {
                add_wandering_outline(*ratios);
            }
        }
    }

    [[nodiscard]] Explanation explanation() && {
        std::erase_if(components_, [](const Component& component) { return !std::isfinite(component.probability); });
        for (auto& component : components_) {
            component.inherited = true;
        }
        const auto best = std::ranges::max_element(components_, {}, &Component::probability);
        if (best != components_.end()) {
            std::iter_swap(components_.begin(), best);
        }
        return explanation_of(std::move(components_));
    }

private:
    void add_formulas(const Posterior& prior, double probability) {
        std::vector<Inheritance> all;
        for (const auto& old : outline_->components()) {
            if (speaks_for_far_end(old)) {
                all.push_back(inheritance_of(old, probability * (1 - reshaping) * old.probability));
            }
        }
        add_reshaped(all, inheritance_of(*leader_, probability), prior.observations);
        for (const auto& inheritance : all) {
            const auto terms = term_values(inheritance.hypothesis, observations_);
            for (const auto& shift : shifts) {
                if (auto component = inherit(inheritance, shift, terms, observations_, likelihood_)) {
                    components_.push_back(std::move(*component));
                }
            }
        }
    }

    [[nodiscard]] std::optional<Observations> ratios_to_outline() const {
        auto ratios = observations_;
        for (std::size_t point = 0; point < ratios.size(); ++point) {
            const double old = outline_->at(Place(ratios.at(point))).value;
            if (!std::isnormal(old)) {
                return std::nullopt;
            }
            ratios.means[point] /= old;
            ratios.scales[point] /= old;
        }
        return ratios;
    }

    /// The ratio is a mean of one factor per term of the old leader, weighted by the terms' sizes.
    void add_shifted_outline(const Observations& ratios, double probability) {
        auto sizes = inheritance_of(*leader_, probability);
        sizes.mean = sizes.mean.cwiseAbs();
        sizes.root.setZero();
        Component divisor{.hypothesis = sizes.hypothesis};
        divisor.set_belief(sizes.mean, sizes.root);
        auto terms = term_values(sizes.hypothesis, ratios);
        for (Eigen::Index point = 0; point < terms.rows(); ++point) {
            terms.row(point) /= terms.row(point).dot(sizes.mean);
        }
        for (const auto& shift : shifts) {
            if (const auto dividend = inherit(sizes, shift, terms, ratios, likelihood_)) {
                add_carried({outline_, *dividend, divisor},
                            inheritance_of(*dividend, 1).mean.cwiseQuotient(sizes.mean));
            }
        }
    }

    /// The ratio is a constant and a Gaussian process.
    void add_wandering_outline(const Observations& ratios) {
        Finalist constant;
        constant.hypothesis.add_term(0);
        const auto account = explain_with_departure({&constant, 1}, ratios, likelihood_);
        for (auto ratio : account.components) {
            if (ratio.departure->ratio * ratio.departure->noise <= widest_wander) {
                ratio.probability = account.log_evidence + std::log(wandering * ratio.probability);
                add_carried({outline_, ratio},
                            TermVector::Constant(leader_->hypothesis.term_count, ratio.coefficients().front()));
            }
        }
    }

    /// The formula to show is the old leader, with each coefficient times its factor.
    void add_carried(Carryover carryover, const TermVector& factors) {
        const auto old = inheritance_of(*leader_, 1);
        const TermVector coefficients = old.mean.cwiseProduct(factors);
        const auto& ratio = carryover.dividend;
        Component component{.hypothesis = old.hypothesis,
                            .probability = ratio.probability,
                            .noise = ratio.noise,
                            .freedom = ratio.freedom,
                            .fit_error = mean_error(
                                term_values(old.hypothesis, observations_).lazyProduct(coefficients), observations_)};
        component.set_belief(coefficients, factors.asDiagonal() * old.root);
        component.carryover = std::make_shared<const Carryover>(std::move(carryover));
        components_.push_back(std::move(component));
    }

    const Observations& observations_;
    Likelihood likelihood_;
    std::shared_ptr<const Outline> outline_;
    const Component* leader_;
    std::vector<Component> components_;
};

}  // namespace

Explanation explain_with_prior(const Observations& observations, const Posterior& prior) {
    return Heir(observations, prior).explanation();
}

}  // namespace scalescout::modeler
