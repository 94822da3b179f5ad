#include "modeler/data/offsets.hpp"

#include <cmath>

#include "base/order.hpp"

namespace scalescout::modeler {
namespace {

/// With fewer, the median product errs by more than half of itself.
constexpr std::size_t least_products = 40;
constexpr std::size_t most_pooled_series = 192;
/// The median of e_i e_{i+1} below for errors of variance 1, by simulation.
constexpr double median_zigzag = -0.975;

/// Runs that repeat to the last digit are counts, which no allocation changes.
bool has_noise(const Observations& observations) {
    return observations.positive && observations.within.known() && observations.within.variance() > 1e-12;
}

// Let d_i be the distance of ln y_i from the line through its two neighbours, scaled to the variance of one point, and
// e_i = d_{i+1} - d_i, from which a steady bend drops out. Independent errors of variance v give
// median(e_i e_{i+1}) = -0.975 v, while a smooth curve only raises the product. The offset is what v has beyond the
// noise of a mean.
double offset_variance(std::span<const Observations* const> series) {
    std::vector<double> products;
    std::vector<double> noises;
    for (const auto* observations : series) {
        for (const auto parameter : has_noise(*observations) ? observations->varied : std::vector<std::size_t>{}) {
            for (const auto& line : observations->lines(parameter)) {
                const auto u = [&](std::size_t i) { return observations->coordinate(parameter, line[i]); };
                const auto rise = [&](std::size_t i, std::size_t j) {
                    return std::log(observations->means[line[j]] / observations->means[line[i]]);
                };
                double previous = NAN;
                double previous_change = NAN;
                for (std::size_t i = 1; i + 1 < line.size(); ++i) {
                    const double t = (u(i) - u(i - 1)) / (u(i + 1) - u(i - 1));
                    const double distance =
                        (rise(i - 1, i) - (t * rise(i - 1, i + 1))) / std::sqrt(1 + (t * t) + ((1 - t) * (1 - t)));
                    if (std::isfinite(previous_change * (distance - previous))) {
                        products.push_back(previous_change * (distance - previous));
                        noises.push_back(observations->within.variance() / observations->repetitions[line[i]]);
                    }
                    previous_change = distance - previous;
                    previous = distance;
                }
            }
        }
    }
    if (products.size() < least_products) {
        return 0;
    }
    const double noise = quantile_of(noises);
    const double excess = (quantile_of(products) / median_zigzag) - noise;
    return excess > 2 * noise ? excess : 0;
}

}  // namespace

// Var(mean) = s^2 / r + v, which is that of r' = 1 / (1 / r + v / s^2) independent runs.
void allow_for_offsets(std::span<Observations* const> series) {
    std::vector<const Observations*> sample(series.begin(), series.end());
    keep_evenly(sample, most_pooled_series);
    const double variance = offset_variance(sample);
    for (auto* observations : series) {
        if (variance > 0 && has_noise(*observations)) {
            observations->offset_variance = variance;
            for (double& repetitions : observations->repetitions) {
                repetitions = 1 / ((1 / repetitions) + (variance / observations->within.variance()));
            }
        }
    }
}

}  // namespace scalescout::modeler
