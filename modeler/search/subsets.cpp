// Best-subset regression by beam search on one Gram matrix G. With the Cholesky rows R and the projections z of a
// subset, a further term t lowers the residual sum of squares by (b_t - R_t . z)^2 / (G_tt - R_t . R_t).

#include "modeler/search/subsets.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "modeler/search/common_factors.hpp"
#include "modeler/search/product.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_pooled = 112;
constexpr std::size_t largest_subset = 4;
/// With several parameters, only so many of the common factors are combined.
constexpr std::size_t combined_factors = 9;
/// So many single terms are always offered, since a deviation in the slope can make any of them do.
constexpr std::size_t kept_singles = 3;
/// Errors are correlated, so the points count as at most this many per parameter, and a misfit below 1% as none.
constexpr double effective_points = 6;
constexpr double least_mean_square = 1e-4;

double cost_of(const Product& term) {
    double cost = 1;
    for (const auto& factor : term.factors()) {
        cost += cost_of(factor);
    }
    return cost;
}

Slot common_slot(Shape shape, std::size_t axis) {
    return {shape.number, shape.log_power, normal_form, Role::pinned, static_cast<std::uint16_t>(axis)};
}

/// With whole exponents and no logarithms, or else a plain logarithm.
Product rounded(const Product& term, const Observations& observations) {
    Product plain;
    for (auto factor : term.factors()) {
        const auto& axis = observations.axes[factor.axis];
        const double rise = std::log(factor.value(axis.values.back(), axis.logs.back()) /
                                     factor.value(axis.values.back() / 2, axis.logs.back() - std::numbers::ln2));
        const double power = std::clamp(std::round(rise / std::numbers::ln2), -1.0, 3.0);
        if (factor.role == Role::user || axis.assumed_power) {
            plain.set(factor);
        } else if (std::abs(power) >= 1) {
            plain.set(common_slot({power}, factor.axis));
        }
    }
    return plain;
}

std::vector<Product> pool_around(const Hypothesis& leader, const Observations& observations) {
    const auto& varied = observations.varied;
    std::vector<Product> seeds(2);
    for (const auto parameter : varied) {
        const auto& axis = observations.axes[parameter];
        seeds[1].set(common_slot({axis.assumed_power.value_or(axis.counts_cores ? -1 : 1)}, parameter));
    }
    for (std::size_t term = 0; term < leader.term_count; ++term) {
        seeds.push_back(rounded(Product(leader, term), observations));
    }
    std::vector<Product> pool;
    pool.reserve(varied.size() > 1 ? most_pooled : common_factors.size() + seeds.size());
    const auto offer = [&](const Product& term) {
        if (pool.size() < most_pooled && std::ranges::count(pool, term.key(), &Product::key) == 0) {
            pool.push_back(term);
        }
    };
    std::ranges::for_each(seeds, offer);
    seeds = pool;
    const auto factors = std::span(common_factors).first(varied.size() > 1 ? combined_factors : common_factors.size());
    for (const auto& common : factors) {
        for (const auto parameter : varied) {
            const auto assumed = observations.axes[parameter].assumed_power;
            for (auto term : seeds) {
                if (std::ranges::count(term.factors(), Role::user, &Slot::role) == 0) {
                    term.remove(parameter);
                    offer(term);
                    term.set(common_slot(assumed ? Shape{*assumed} : common.shape, parameter));
                    offer(term);
                }
            }
        }
    }
    return pool;
}

/// A cost such as `1 - 1 / p` needs a negative term. If the leader has one that falls, a subset may have it too.
std::bitset<most_pooled> signed_terms(const std::vector<Product>& pool, const Fitted& leader,
                                      const Observations& observations) {
    std::bitset<most_pooled> found;
    for (std::size_t term = 0; term < leader.hypothesis.term_count; ++term) {
        const Product own(leader.hypothesis, term);
        const auto place = std::ranges::find(pool, own.key(), &Product::key);
        if (leader.coefficients[term] < 0 && std::ranges::any_of(own.factors(), &Slot::falls) && place != pool.end()) {
            found.set(place - pool.begin());
        }
    }
    return observations.positive ? found : found.set();
}

struct Subset {
    std::array<std::size_t, largest_subset> terms{};
    std::array<double, largest_subset> coefficients{};
    std::size_t size = 0;
    std::bitset<most_pooled> members;
    /// The mean squared residual times `penalty`, which stands for the terms' costs.
    double loss = 0;
    double penalty = 1;
};

class BeamSearch {
public:
    /// Only the terms in `signed_terms` may have a negative coefficient.
    BeamSearch(const Observations& observations, const std::vector<Product>& pool,
               std::bitset<most_pooled> signed_terms)
        : signed_(signed_terms), norms_(pool.size()), penalties_(pool.size()) {
        const auto count = static_cast<Eigen::Index>(observations.size());
        Eigen::MatrixXd columns(count, pool.size());
        Eigen::ArrayXd roots(count);
        Eigen::VectorXd means(count);
        for (Eigen::Index point = 0; point < count; ++point) {
            roots[point] = std::sqrt(observations.weight(point));
            means[point] = roots[point] * observations.means[point];
            total_weight_ += observations.repetitions[point];
        }
        const double points =
            std::min(static_cast<double>(count), effective_points * static_cast<double>(observations.varied.size()));
        for (Eigen::Index term = 0; term < columns.cols(); ++term) {
            auto column = columns.col(term);
            column = pool[term].values(observations).array() * roots;
            norms_[term] = column.norm();
            column /= norms_[term];
            if (!std::isfinite(norms_[term]) || norms_[term] == 0) {
                column.setZero();
            }
            penalties_[term] = std::exp(2 * cost_of(pool[term]) / std::max(points, 1.0));
        }
        gram_ = columns.transpose() * columns;
        moments_ = columns.transpose().lazyProduct(means);
        squares_ = means.squaredNorm();
    }

    /// Adds to `best`, which is sorted and holds at most `most`, the subsets with one more term than `from`.
    void extend(const Subset& from, std::vector<Subset>& best, std::size_t most) {
        const auto size = from.size;
        rows_.resize(gram_.rows(), largest_subset);
        left_ = moments_;
        rest_ = gram_.diagonal();
        std::array<double, largest_subset> projections{};
        double squares = squares_;
        for (std::size_t row = 0; row < size; ++row) {
            const auto term = from.terms[row];
            rows_.col(row) = gram_.col(term);
            for (std::size_t earlier = 0; earlier < row; ++earlier) {
                rows_.col(row) -= rows_(term, earlier) * rows_.col(earlier);
            }
            const double pivot = std::sqrt(rest_[term]);
            rows_.col(row) *= 1 / pivot;
            projections[row] = left_[term] / pivot;
            squares -= projections[row] * projections[row];
            left_ -= projections[row] * rows_.col(row);
            rest_ -= rows_.col(row).cwiseAbs2();
        }
        // Less is rounding error, whose sign depends on the unit.
        const double least_moment = 1e-9 * std::sqrt(squares_);
        // Each pair would be met twice.
        for (std::size_t term = size == 1 ? from.terms[0] + 1 : 0; term < penalties_.size(); ++term) {
            if (!(rest_[term] > 1e-9) || (signed_[term] ? std::abs(left_[term]) : left_[term]) <= least_moment) {
                continue;
            }
            const double coefficient = left_[term] / rest_[term];
            // Any two terms pass through two points, and rounding must not rank them.
            const double left = std::max(squares - (coefficient * left_[term]), 1e-7 * squares_);
            const double loss = ((left / total_weight_) + least_mean_square) * from.penalty * penalties_[term];
            if (best.size() == most && loss >= best.back().loss) {
                continue;
            }
            Subset next{from.terms, {}, size + 1, from.members, loss, from.penalty * penalties_[term]};
            next.terms[size] = term;
            next.members.set(term);
            next.coefficients[size] = coefficient;
            bool has_right_signs = true;
            for (auto row = size; row-- > 0;) {
                double sum = projections[row];
                for (auto later = row + 1; later <= size; ++later) {
                    sum -= rows_(next.terms[later], row) * next.coefficients[later];
                }
                next.coefficients[row] = sum / rows_(next.terms[row], row);
                has_right_signs = has_right_signs && (signed_[next.terms[row]] || next.coefficients[row] >= 0);
            }
            if (has_right_signs && (size < 2 || std::ranges::count(best, next.members, &Subset::members) == 0)) {
                best.insert(std::ranges::upper_bound(best, loss, {}, &Subset::loss), next);
                best.resize(std::min(best.size(), most));
            }
        }
    }

    [[nodiscard]] double norm(std::size_t term) const { return norms_[term]; }

private:
    std::bitset<most_pooled> signed_;
    std::vector<double> norms_;
    std::vector<double> penalties_;
    Eigen::MatrixXd gram_;
    Eigen::VectorXd moments_;
    double squares_ = 0;
    double total_weight_ = 0;
    Eigen::MatrixXd rows_;
    Eigen::VectorXd left_;
    Eigen::VectorXd rest_;
};

/// False if the hypothesis has no room for the term's factors.
bool append(Hypothesis& hypothesis, const Product& term) {
    SlotSet slots = 0;
    for (const auto& factor : term.factors()) {
        const auto used = hypothesis.used_slots();
        const auto same = std::ranges::find(used, factor);
        if (same == used.end() && used.size() == most_slots) {
            return false;
        }
        slots |= only(same == used.end() ? hypothesis.add_slot(factor) : same - used.begin());
    }
    hypothesis.add_term(slots);
    return true;
}

}  // namespace

std::vector<Fitted> best_subsets(const Observations& observations, const Fitted& leader, std::size_t count) {
    const auto pool = pool_around(leader.hypothesis, observations);
    BeamSearch search(observations, pool, signed_terms(pool, leader, observations));
    std::vector<Subset> beam;
    search.extend({}, beam, pool.size());
    auto found = beam;
    const auto singles = std::min(kept_singles, found.size());
    // A formula through all points says nothing, but two points must be allowed their slope.
    const auto largest = std::min<std::size_t>(observations.varied.size() > 1 ? largest_subset : largest_subset - 1,
                                               std::max<std::size_t>(observations.size() - 1, 2));
    for (std::size_t size = 2; size <= largest; ++size) {
        std::vector<Subset> longer;
        const auto most = size == 2 ? count : count / 2;
        longer.reserve(most + 1);
        for (const auto& subset : beam) {
            search.extend(subset, longer, most);
        }
        found.insert(found.end(), longer.begin(), longer.end());
        beam = std::move(longer);
    }
    std::ranges::stable_sort(std::span(found).subspan(singles), {}, &Subset::loss);
    found.resize(std::min(found.size(), count + singles));
    std::ranges::stable_sort(found, {}, &Subset::loss);

    std::vector<Fitted> formulas;
    formulas.reserve(found.size());
    for (const auto& subset : found) {
        auto& formula = formulas.emplace_back();
        formula.coefficients.resize(static_cast<Eigen::Index>(subset.size));
        for (std::size_t index = 0; index < subset.size; ++index) {
            formula.coefficients[index] = subset.coefficients[index] / search.norm(subset.terms[index]);
            if (!append(formula.hypothesis, pool[subset.terms[index]])) {
                formulas.pop_back();
                break;
            }
        }
    }
    return formulas;
}

}  // namespace scalescout::modeler
