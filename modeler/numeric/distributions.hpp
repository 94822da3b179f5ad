#pragma once

#include <cmath>
#include <numbers>

namespace scalescout::analysis {

[[nodiscard]] inline double normal_below(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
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

}  // namespace scalescout::analysis
