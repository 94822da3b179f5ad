#include "modeler/mixture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "modeler/numeric/distributions.hpp"

namespace scalescout::modeler {

// Newton's method, kept inside a bracket.
double quantile(std::span<const Bell> mixture, double probability) {
    double low = INFINITY;
    double high = -INFINITY;
    double total = 0;
    for (const auto& bell : mixture) {
        low = std::min(low, bell.mean - (9 * bell.deviation));
        high = std::max(high, bell.mean + (9 * bell.deviation));
        total += bell.weight;
    }
    const auto& heaviest = *std::ranges::max_element(mixture, {}, &Bell::weight);
    double x = heaviest.mean + (heaviest.deviation * std::log(probability / (1 - probability)) / 1.8);
    const double tolerance = 1e-5 * total * std::min(probability, 1 - probability);
    for (int iteration = 0; iteration < 100; ++iteration) {
        double excess = -probability * total;
        double density = 0;
        for (const auto& bell : mixture) {
            const double score = (x - bell.mean) / bell.deviation;
            if (std::abs(score) < 8) {
                excess += bell.weight * analysis::normal_below(score);
                density += bell.weight * std::exp(-score * score / 2) / bell.deviation;
            } else if (score > 0) {
                excess += bell.weight;
            }
        }
        const double next = x - (excess * std::sqrt(2 * std::numbers::pi) / density);
        if (std::abs(excess) < tolerance) {
            break;
        }
        (excess < 0 ? low : high) = x;
        x = next > low && next < high ? next : (low + high) / 2;
    }
    return x;
}

double normal_quantile(double probability) {
    const Bell standard{.weight = 1, .deviation = 1};
    return quantile({&standard, 1}, probability);
}

// Wallace's approximation (1959), within 4% from two degrees of freedom on.
double student_widening(double score, double freedom) {
    freedom = std::max(freedom, 2.0);
    const double corrected = std::max(score, 1e-3) * ((8 * freedom) + 3) / ((8 * freedom) + 1);
    return std::sqrt(freedom * std::expm1(corrected * corrected / freedom)) / std::max(score, 1e-3);
}

}  // namespace scalescout::modeler
