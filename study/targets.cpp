#include "study/targets.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout {
namespace {

/// Evenly spaced values go on evenly. Others go on by their last ratio, but no more than a doubling.
double one_step_beyond(const std::vector<double>& values) {
    const double last = values.back();
    if (values.size() < 2) {
        return last;
    }
    const double before = values[values.size() - 2];
    if (last >= 2 * before) {
        return 2 * last;
    }
    if (values.size() > 2 && last - before == before - values[values.size() - 3]) {
        return last + (last - before);
    }
    const double beyond = last * last / before;
    const double digit = std::pow(10, std::floor(std::log10(beyond)) - 1);
    const double rounded = digit * std::max(std::round(beyond / digit), std::floor(last / digit) + 1);
    return last == std::floor(last) && before == std::floor(before) ? std::ceil(rounded - 1e-9) : rounded;
}

}  // namespace

std::vector<Point> mapping_targets(const std::vector<std::vector<double>>& values) {
    std::vector<Point> targets(3);
    for (const auto& axis : values) {
        targets[0].push_back(one_step_beyond(axis));
        targets[1].push_back(axis.back());
        targets[2].push_back(axis[axis.size() / 2]);
    }
    targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
    return targets;
}

}  // namespace scalescout
