#include "modeler/predictive/other_machine.hpp"

#include <algorithm>

#include "modeler/numeric/least_squares.hpp"
#include "modeler/numeric/thinning.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_compared_points = 64;
/// Wide enough to stand for any constant, once the mean ratio is taken out.
constexpr double constant_deviation = 10;

/// Standard deviations, the last two per factor of e in a parameter. They span what is conceivable.
struct Likeness {
    double term;
    double walk;
    double slope;
};
constexpr std::array<Likeness, likeness_grades> likenesses{
    {{0.03, 0.01, 0}, {0.3, 0.015, 0}, {0.3, 0.08, 0.02}, {0.5, 0.25, 0.08}, {0, 0.4, 1}}};

/// A walk from the origin in each parameter has the covariance (|u| + |u'| - |u - u'|) / 2.
template <class Site>
double covariance_of(const Site& a, const Site& b, const Likeness& likeness) {
    const double walked = (a.coordinates.abs() + b.coordinates.abs() - (a.coordinates - b.coordinates).abs()).sum() / 2;
    return std::pow(constant_deviation, 2) + (std::pow(likeness.term, 2) * a.shares.dot(b.shares)) +
           (std::pow(likeness.walk, 2) * walked) +
           (std::pow(likeness.slope, 2) * (a.coordinates * b.coordinates).sum());
}

}  // namespace

// ln p(z | grade) = -|L^-1 z|^2 / 2 - ln det L, where L L^T is the covariance of the ratios z.
MachineRatio::MachineRatio(Precedent precedent, const Observations& observations, double noise,
                           const LikenessOdds& prior)
    : precedent_(std::move(precedent)) {
    const auto runs = observations.subset(observations.sample(most_compared_points));
    const auto count = static_cast<Eigen::Index>(runs.size());
    axes_.assign(runs.axes.begin(), runs.axes.begin() + std::ssize(runs.parameters));
    Eigen::VectorXd ratios(count);
    Eigen::VectorXd variances(count);
    for (Eigen::Index index = 0; index < count; ++index) {
        auto point = runs.at(index);
        point.resize(axes_.size());
        const auto old = precedent_.level(point);
        sites_.push_back(site_of(point));
        ratios[index] = std::log(runs.means[index]) - old.median;
        variances[index] = (noise * noise / runs.repetitions[index]) + std::pow(old.deviation(), 2) + 1e-8;
    }
    mean_ratio_ = ratios.mean();
    for (std::size_t grade = 0; grade < likeness_grades; ++grade) {
        auto& [lower, whitened] = conditioned_[grade];
        lower = variances.asDiagonal();
        for (Eigen::Index i = 0; i < count; ++i) {
            for (Eigen::Index j = 0; j <= i; ++j) {
                lower(i, j) += covariance_of(sites_[i], sites_[j], likenesses[grade]);
            }
        }
        cholesky(lower);
        whitened = ratios.array() - mean_ratio_;
        solve_lower(lower, whitened);
        probabilities_[grade] =
            std::log(prior[grade]) - (whitened.squaredNorm() / 2) - lower.diagonal().array().max(1e-9).log().sum();
    }
    const double total = log_sum(probabilities_, std::identity{});
    for (std::size_t grade = 0; grade < likeness_grades; ++grade) {
        probabilities_[grade] = std::exp(probabilities_[grade] - total);
        likelihoods_[grade] = probabilities_[grade] / prior[grade];
    }
}

MachineRatio::Site MachineRatio::site_of(const Point& point) const {
    const auto& terms = precedent_.formula.terms;
    Site site{Eigen::ArrayXd(axes_.size()), Eigen::VectorXd(terms.size())};
    for (std::size_t parameter = 0; parameter < axes_.size(); ++parameter) {
        site.coordinates[parameter] = axes_[parameter].coordinate(point[parameter]) - axes_[parameter].coordinate_at(0);
    }
    std::ranges::transform(terms, site.shares.begin(),
                           [&](const Term& term) { return std::fmin(std::abs(term(point)), 1e300); });
    site.shares /= site.shares.sum() + 1e-300;
    return site;
}

Eigen::VectorXd MachineRatio::whitened_covariances(const Site& site, std::size_t grade) const {
    Eigen::VectorXd covariances(sites_.size());
    std::ranges::transform(sites_, covariances.begin(),
                           [&](const Site& run) { return covariance_of(site, run, likenesses[grade]); });
    solve_lower(conditioned_[grade].lower, covariances);
    return covariances;
}

// The mean and variance of the mixture, over the grades but the last, of the Gaussian process's.
Marginal MachineRatio::at(const Point& point) const {
    const auto site = site_of(point);
    double total = 0;
    double mean = 0;
    double square = 0;
    for (std::size_t grade = 0; grade + 1 < likeness_grades; ++grade) {
        const auto covariances = whitened_covariances(site, grade);
        const double ratio = covariances.dot(conditioned_[grade].ratios);
        const double weight = probabilities_[grade] + 1e-100;
        total += weight;
        mean += weight * ratio;
        square += weight * ((ratio * ratio) + covariance_of(site, site, likenesses[grade]) - covariances.squaredNorm());
    }
    const double width = normal_95 * std::sqrt(std::max((square / total) - std::pow(mean / total, 2), 0.0));
    const auto old = precedent_.level(point);
    return {old.median + mean_ratio_ + (mean / total), std::hypot(old.lower, width), std::hypot(old.upper, width)};
}

// By precision. Both have seen the same runs, so the precisions do not add up.
double MachineRatio::weight(const Marginal& carried, const Marginal& own) const {
    const double odds = share() * std::pow(own.deviation(), 2);
    return odds /
           (odds + ((1 - share()) * std::pow(own.deviation() / 4, 2)) + std::pow(carried.deviation(), 2) + 1e-300);
}

// A term's factor is the ratio at a site, among the runs, where that term is all there is.
Formula MachineRatio::formula() const {
    const auto grade = static_cast<std::size_t>(std::max_element(probabilities_.begin(), probabilities_.end() - 1) -
                                                probabilities_.begin());
    auto formula = precedent_.formula;
    for (Eigen::Index term = 0; term < std::ssize(formula.terms); ++term) {
        auto site = *std::ranges::max_element(sites_, {}, [&](const Site& run) { return run.shares[term]; });
        site.shares = Eigen::VectorXd::Unit(site.shares.size(), term);
        formula.terms[term].coefficient *=
            std::exp(mean_ratio_ + whitened_covariances(site, grade).dot(conditioned_[grade].ratios));
    }
    return formula;
}

}  // namespace scalescout::modeler
