#include "modeler/predictive/whole_power.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::modeler {
namespace {

// Judgements.
constexpr double whole_power_odds = 0.4;
/// Otherwise, the levels wander around the power by this much, and at least by twice their noise.
constexpr double usual_wander = 0.05;
/// Four points over two doublings.
constexpr double least_settled_points = 4;
constexpr double least_settled_span = 1.38;

}  // namespace

// Let S be the squares of the last m levels around the best line of that slope. Noise s alone, against noise and wander
// w:
//
//     ln Bayes factor = (m - 1) / 2 * ln(1 + w^2 / s^2) - S / 2 * (1 / s^2 - 1 / (s^2 + w^2))
//
// The m with the greatest factor counts.
WholePower whole_power_of(const Line& line, double slope, double standard_error) {
    const double noise = (standard_error * standard_error) + 1e-12;
    const double wander = std::pow(std::max(usual_wander, 2 * standard_error), 2);
    WholePower best{.slope = slope};
    double count = 0;
    double sum = 0;
    double squares = 0;
    double greatest = -INFINITY;
    for (auto index = line.levels.size(); index-- > 0;) {
        const double span = line.positions.back() - line.positions[index];
        const double residual = line.levels[index] - line.levels.back() + (slope * span);
        count += 1;
        sum += residual;
        squares += residual * residual;
        const double log_factor = ((count - 1) / 2 * std::log1p(wander / noise)) -
                                  ((squares - (sum * sum / count)) / 2 * ((1 / noise) - (1 / (noise + wander))));
        if (count >= least_settled_points && span >= least_settled_span && log_factor > greatest) {
            greatest = log_factor;
            best = {1 / (1 + (std::exp(-log_factor) / whole_power_odds)), slope, sum / count};
        }
    }
    return best;
}

}  // namespace scalescout::modeler
