#include "answers/results/sweep.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::analysis {

/// Values from `first` to `last`, each a steady factor above the one before.
std::vector<double> steps_between(double first, double last, bool whole, int count) {
    const double start = first > 0 ? first : std::min(1.0, last / 1000);
    std::vector<double> values{first};
    for (int step = 0; step <= count; ++step) {
        const double value = step == count ? last : start * std::pow(last / start, static_cast<double>(step) / count);
        if (const double rounded = whole ? std::floor(value + 1e-9) : value; rounded > values.back()) {
            values.push_back(rounded);
        }
    }
    return values;
}

Point Sweep::at(double value) const {
    auto moved = point;
    moved[parameter] = value;
    return moved;
}

std::vector<double> steps_of(const Sweep& sweep, int count) {
    return steps_between(sweep.first, sweep.last, sweep.whole, count);
}

}  // namespace scalescout::analysis
