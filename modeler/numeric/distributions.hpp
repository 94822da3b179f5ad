#pragma once

#include <cmath>
#include <numbers>

namespace scalescout::modeler {

/// The standard normal score below which 95% lie: the half-width of a 90% interval, in standard deviations.
inline constexpr double normal_95 = 1.6448536269514722;
/// The same for Student's t with four degrees of freedom.
inline constexpr double student_95 = 2.1318467863266495;

[[nodiscard]] inline double normal_below(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

/// P(T < t) = (1 + s)^2 (2 - s) / 4 with s = t / sqrt(4 + t^2), for four degrees of freedom. Exact far in the lower
/// tail.
[[nodiscard]] inline double student_below(double t) {
    const double s = 1 / std::sqrt(1 + (4 / (t * t)));
    const double tail = std::pow(4 / ((4 + (t * t)) * (1 + s)), 2) * (2 + s) / 4;
    return t < 0 ? tail : 1 - tail;
}

/// Its inverse: t = +-2 sqrt(cos(acos(a) / 3) / a - 1) with a = 2 sqrt(p (1 - p)) (Shaw, 2006).
[[nodiscard]] inline double student_quantile(double probability) {
    const double a = 2 * std::sqrt(probability * (1 - probability));
    return std::copysign(2 * std::sqrt(std::abs((std::cos(std::acos(a) / 3) / a) - 1)), probability - 0.5);
}

/// Stirling's series. std::lgamma writes to a global, so threads may not share it.
[[nodiscard]] inline double log_gamma(double x) {
    double shift = 1;
    while (x < 8) {
        shift *= x++;
    }
    return ((x - 0.5) * std::log(x)) - x + (0.5 * std::log(2 * std::numbers::pi)) + (1 / (12 * x)) -
           (1 / (360 * x * x * x)) - std::log(shift);
}

/// Where `holds`, which is true at `inside` and false at `outside`, changes.
template <class Condition>
[[nodiscard]] double boundary_of(const Condition& holds, double inside, double outside, int steps = 40) {
    for (int step = 0; step < steps; ++step) {
        const double middle = (inside + outside) / 2;
        (holds(middle) ? inside : outside) = middle;
    }
    return inside;
}

}  // namespace scalescout::modeler
