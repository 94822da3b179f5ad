#include "modeler/predictive/discrepancy.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "modeler/search/priors.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_neighbours = 8;
constexpr std::size_t most_correlated_pairs = 32;

// Judgements; `calibrate` learns around them.
/// Of the residual variance of single runs, the share that is the code's own before neighbours say otherwise, and how
/// many pairs of them that belief is worth.
constexpr double usual_systematic_share = 0.6;
constexpr double systematic_pairs = 8;
/// The deviation between points of a formula that had no point to spare, and what each spare point leaves of its
/// square.
constexpr double untested_deviation = 0.2;
constexpr double left_per_spare_point = 0.1;

double kernel_between(const Observations& observations, std::size_t a, std::size_t b) {
    double distance = 0;
    for (const auto parameter : observations.varied) {
        distance += std::abs(observations.coordinate(parameter, a) - observations.coordinate(parameter, b));
    }
    return std::exp(-distance);
}

}  // namespace

std::vector<std::pair<double, std::size_t>> nearest_points(const Observations& observations, const Point& point,
                                                           std::size_t count) {
    std::vector<double> distances(observations.size());
    for (const auto parameter : observations.varied) {
        const double here = observations.axes[parameter].coordinate(point[parameter]);
        for (std::size_t index = 0; index < distances.size(); ++index) {
            distances[index] += std::abs(here - observations.coordinate(parameter, index));
        }
    }
    std::vector<std::pair<double, std::size_t>> found(std::min(count, distances.size()));
    std::size_t filled = 0;
    // From the last: most points asked for lie at the far end, so few entries have to move.
    for (std::size_t index = distances.size(); index-- > 0;) {
        if (filled < found.size() || distances[index] <= found.back().first) {
            filled = std::min(filled + 1, found.size());
            auto place = filled - 1;
            for (; place > 0 && distances[index] <= found[place - 1].first; --place) {
                found[place] = found[place - 1];
            }
            found[place] = {distances[index], index};
        }
    }
    return found;
}

// By moments: E[r^2] = a^2 + s^2 / repetitions. Where no repetitions give s, neighbours do: E[r r'] = a^2 k(u, u').
DiscrepancyProcess::DiscrepancyProcess(const Observations& observations, const FormulaMixture& formulas,
                                       double spare_points)
    : residuals_(observations.size()) {
    constexpr std::size_t batch = 4096;
    analysis::for_each_index((residuals_.size() + batch - 1) / batch, [&](std::size_t index) {
        for (auto point = index * batch; point < std::min(residuals_.size(), (index + 1) * batch); ++point) {
            residuals_[point] =
                formulas.link().level(observations.means[point]) - formulas.median(Place(observations.at(point)));
        }
    });
    double squares = 0;
    double per_run = 0;
    for (std::size_t point = 0; point < residuals_.size(); ++point) {
        squares += residuals_[point] * residuals_[point];
        per_run += 1 / observations.repetitions[point] / static_cast<double>(residuals_.size());
    }
    double products = 0;
    double energy = 1e-24;
    double pairs = 0;
    for (const auto point :
         residuals_.size() > 1 ? observations.sample(most_correlated_pairs) : std::vector<std::size_t>{}) {
        const auto other = nearest_points(observations, observations.at(point), 2).back().second;
        products += residuals_[point] * residuals_[other];
        energy += (std::pow(residuals_[point], 2) + std::pow(residuals_[other], 2)) / 2;
        pairs += 1;
    }
    correlation_ = products / energy;

    const double total = squares / std::max(spare_points, 1.0);
    const double untested = std::pow(left_per_spare_point, std::max(spare_points, 0.0));
    if (observations.within.known()) {
        run_variance_ = observations.within.variance();
    } else {
        const double seen = std::clamp(2 * correlation_, 0.0, 1.0);
        const double systematic = std::lerp(usual_systematic_share, seen, pairs / (pairs + systematic_pairs));
        run_variance_ = ((1 - systematic) * total / per_run) + (untested * std::pow(priors::usual_noise, 2));
    }
    variance_ = std::max(total - (run_variance_ * per_run), 0.0);
    hidden_variance_ = untested * untested_deviation * untested_deviation;
}

// mean = k^T (K + N)^-1 r and variance = a^2 (1 - k^T (K + N)^-1 k), with the noise N in units of a^2.
DiscrepancyProcess::Local DiscrepancyProcess::at(const Observations& observations, const Point& point,
                                                 bool denoise) const {
    using Vector = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, most_neighbours, 1>;
    const double variance = variance_ + hidden_variance_ + 1e-18;
    const auto neighbours = nearest_points(observations, point, most_neighbours);
    const auto count = std::ssize(neighbours);
    Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, most_neighbours, most_neighbours> lower(count, count);
    Vector here(count);
    Vector residuals(count);
    Vector ones = Vector::Ones(count);
    for (Eigen::Index i = 0; i < count; ++i) {
        const auto [distance, index] = neighbours[i];
        here[i] = std::exp(-distance);
        residuals[i] = residuals_[index];
        lower(i, i) = 1 + 1e-9 + (denoise ? run_variance_ / observations.repetitions[index] / variance : 0);
        for (Eigen::Index j = 0; j < i; ++j) {
            lower(i, j) = kernel_between(observations, index, neighbours[j].second);
        }
    }
    cholesky(lower);
    for (auto* vector : {&here, &residuals, &ones}) {
        solve_lower(lower, *vector);
    }
    return {.mean = here.dot(residuals),
            .variance = variance * std::max(1 - here.squaredNorm(), 0.0),
            .support = std::clamp(here.dot(ones), 0.0, 1.0)};
}

}  // namespace scalescout::modeler
