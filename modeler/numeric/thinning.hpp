#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numbers>
#include <span>
#include <vector>

namespace scalescout::modeler {

/// The logarithm of the sum of the exponentials of `log_of(item)`.
template <class Items, class LogOf>
[[nodiscard]] double log_sum(const Items& items, LogOf log_of) {
    double greatest = -INFINITY;
    for (const auto& item : items) {
        greatest = std::max(greatest, std::invoke(log_of, item));
    }
    double sum = 0;
    for (const auto& item : items) {
        sum += std::exp(std::invoke(log_of, item) - greatest);
    }
    return std::isfinite(greatest) ? greatest + std::log(sum) : greatest;
}

/// Sets all but about `count` of the weights to zero, keeping their sum. Large weights stay as they are, and the small
/// ones are pooled by systematic resampling, so that a long tail keeps its share.
inline void thin(std::span<double> weights, std::size_t count) {
    if (weights.size() <= count) {
        return;
    }
    // Most weights are zero, at either end.
    const auto is_positive = [](double weight) { return weight > 0; };
    weights = {std::ranges::find_if(weights, is_positive), weights.end()};
    weights = {weights.begin(), std::find_if(weights.rbegin(), weights.rend(), is_positive).base()};
    double total = 0;
    for (const double weight : weights) {
        total += weight;
    }
    double step = total / static_cast<double>(count);
    for (int pass = 0; pass < 3; ++pass) {
        double small = 0;
        auto places = static_cast<double>(count);
        for (const double weight : weights) {
            small += weight < step ? weight : 0;
            places -= weight < step ? 0 : 1;
        }
        step = std::max(small / std::max(places, 1.0), 1e-3 * total);
    }
    // From a half, equal weights would land exactly on a step, and rounding would decide.
    double pooled = step * std::numbers::inv_sqrt3;
    for (double& weight : weights) {
        if (weight < step) {
            pooled += weight;
            weight = pooled >= step ? step : 0;
            pooled -= weight;
        }
    }
}

}  // namespace scalescout::modeler
