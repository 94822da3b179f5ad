#include "modeler/search/misfit.hpp"

#include <algorithm>
#include <numeric>

#include "modeler/search/priors.hpp"

namespace scalescout::modeler {
namespace {

/// Noise alone passes this score in about one series of 70.
constexpr double telling_score = 2.2;
/// A single line has so few pairs of neighbours that any hint of a pattern is worth a look.
constexpr double telling_score_on_one_line = 0.5;

// z = sum(r_i r_j) / (var(r) sqrt(pairs)), over neighbours i and j.
double neighbour_correlation(std::span<const double> residuals, const Observations& observations) {
    double products = 0;
    double pairs = 0;
    for (const auto parameter : observations.varied) {
        for (const auto& line : observations.lines(parameter)) {
            for (std::size_t next = 1; next < line.size(); ++next) {
                products += residuals[line[next]] * residuals[line[next - 1]];
                pairs += 1;
            }
        }
    }
    const double variance = std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0) /
                            static_cast<double>(residuals.size());
    return pairs > 0 && variance > 0 ? products / (variance * std::sqrt(pairs)) : 0;
}

// z = ((1 - b) F^(1/3) - (1 - a)) / sqrt(b F^(2/3) + a), with a and b 2/9 over the degrees of freedom (Paulson, 1942).
double lack_of_fit(const Scatter& residuals, const Scatter& within) {
    const double root = std::cbrt((residuals.variance() + 1e-12) / (within.variance() + 1e-12));
    const double a = 2 / (9 * residuals.freedom);
    const double b = 2 / (9 * within.freedom);
    return (((1 - b) * root) - (1 - a)) / std::sqrt((b * root * root) + a);
}

}  // namespace

std::vector<double> residuals_of(const Eigen::VectorXd& fitted, const Observations& observations) {
    std::vector<double> residuals(observations.size());
    for (std::size_t point = 0; point < residuals.size(); ++point) {
        const double mean = observations.means[point];
        const double error =
            observations.positive ? mean * std::log(mean / std::max(fitted[point], 1e-3 * mean)) : mean - fitted[point];
        residuals[point] = error / observations.scales[point];
    }
    return residuals;
}

Scatter scatter_of(std::span<const double> residuals, std::size_t terms, const Observations& observations) {
    Scatter scatter{.freedom = static_cast<double>(observations.size()) - static_cast<double>(terms)};
    for (std::size_t point = 0; point < residuals.size(); ++point) {
        scatter.squares += observations.repetitions[point] * residuals[point] * residuals[point];
    }
    return scatter;
}

bool misfits(std::span<const double> residuals, std::size_t terms, const Observations& observations) {
    const auto scatter = scatter_of(residuals, terms, observations);
    const double deviation = std::sqrt(scatter.variance());
    if (scatter.freedom < 1 || deviation < 1e-5) {
        return false;
    }
    if (observations.within.known()) {
        return !(lack_of_fit(scatter, observations.within) < telling_score);
    }
    // Without repetitions, residuals count as noise only if they are of its usual size and have no pattern.
    const bool one_line = observations.varied.size() == 1;
    return deviation > (one_line ? 1 : 2) * priors::usual_noise ||
           (deviation < priors::usual_noise / 4 && scatter.freedom >= 2) ||
           neighbour_correlation(residuals, observations) > (one_line ? telling_score_on_one_line : telling_score);
}

bool are_noise(std::span<const double> residuals, std::size_t terms, const Observations& observations) {
    return observations.within.known() ? !misfits(residuals, terms, observations)
                                       : neighbour_correlation(residuals, observations) < telling_score;
}

}  // namespace scalescout::modeler
