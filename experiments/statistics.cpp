#include "experiments/statistics.hpp"

#include <fmt/format.h>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <stdexcept>

namespace scalescout::experiments {
namespace {

constexpr double normal_975 = 1.959963984540054;
constexpr double not_estimable = std::numeric_limits<double>::quiet_NaN();

std::vector<double> differences_of(std::span<const double> first, std::span<const double> second) {
    if (first.size() != second.size()) {
        throw std::invalid_argument("a paired difference needs as many values on each side");
    }
    std::vector<double> differences(first.size());
    std::ranges::transform(first, second, differences.begin(), std::minus{});
    return differences;
}

}  // namespace

double mean_of(std::span<const double> values) {
    return values.empty() ? not_estimable
                          : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double deviation_of(std::span<const double> values) {
    if (values.size() < 2) {
        return not_estimable;
    }
    const double mean = mean_of(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

double quantile_of(std::vector<double> values, double share) {
    if (values.empty()) {
        return not_estimable;
    }
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    const double below = values[static_cast<std::size_t>(std::floor(place))];
    const double above = values[static_cast<std::size_t>(std::ceil(place))];
    return below == above ? below : below + ((above - below) * (place - std::floor(place)));
}

Estimate estimate_mean(std::span<const double> values) {
    const double mean = mean_of(values);
    if (values.size() < 2) {
        return {mean, not_estimable, not_estimable};
    }
    const double reach = boost::math::quantile(boost::math::students_t(static_cast<double>(values.size() - 1)), 0.975) *
                         deviation_of(values) / std::sqrt(static_cast<double>(values.size()));
    return {mean, mean - reach, mean + reach};
}

Estimate estimate_share(std::span<const double> values) {
    const double share = mean_of(values);
    if (values.empty()) {
        return {share, share, share};
    }
    const double pull = normal_975 * normal_975 / static_cast<double>(values.size());
    const double centre = (share + (pull / 2)) / (1 + pull);
    const double reach = std::sqrt((pull * share * (1 - share)) + (pull * pull / 4)) / (1 + pull);
    return {share, std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

Estimate estimate_median(std::vector<double> values) {
    if (values.empty()) {
        return {not_estimable, not_estimable, not_estimable};
    }
    std::ranges::sort(values);
    // Leaves out as many values at each end as the binomial's lower 2.5% allows.
    const auto count = static_cast<double>(values.size());
    std::size_t left_out = 0;
    double log_chance = -count * std::log(2.0);
    for (double tail = std::exp(log_chance);; ++left_out) {
        log_chance += std::log((count - static_cast<double>(left_out)) / static_cast<double>(left_out + 1));
        tail += std::exp(log_chance);
        if (tail > 0.025) {
            break;
        }
    }
    return {quantile_of(values, 0.5), values[left_out], values[values.size() - 1 - left_out]};
}

Estimate paired_difference(std::span<const double> first, std::span<const double> second) {
    return estimate_mean(differences_of(first, second));
}

Estimate paired_shares(std::span<const double> first, std::span<const double> second, double step) {
    auto differences = differences_of(first, second);
    const double mean = mean_of(differences);
    differences.insert(differences.end(), {step, -step});
    const auto padded = estimate_mean(differences);
    return {mean, std::max(std::min(padded.low, mean), -1.0), std::min(std::max(padded.high, mean), 1.0)};
}

std::string to_text(const Estimate& estimate, int decimals, double scale) {
    const auto shown = [&](double value) { return fmt::format("{:.{}f}", value * scale, decimals); };
    if (std::isnan(estimate.value)) {
        return "-";
    }
    return std::isnan(estimate.low)
               ? shown(estimate.value)
               : fmt::format("{} [{}, {}]", shown(estimate.value), shown(estimate.low), shown(estimate.high));
}

}  // namespace scalescout::experiments
