#include "study/range.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace scalescout {
namespace {

constexpr double range_slack = 1e-9;
/// Logarithms cannot start at 0, so such a range is spread from this share of its end.
constexpr double least_share_of_range = 1e-3;

/// Also takes the noise off a product such as 3 * 0.1. Large whole numbers keep their digits at 16.
double with_digits(double value, int digits) {
    return std::strtod(fmt::format("{:.{}g}", value, digits).c_str(), nullptr);
}

double tidy(double value) {
    return value == std::floor(value) ? value : with_digits(value, 13);
}

std::vector<double> powers_in(const Range& range, std::size_t most) {
    const double base = *range.powers_of;
    const double least = range.min > 0 ? range.min : std::min(1.0, range.max);
    const double first = std::ceil((std::log(least) / std::log(base)) - range_slack);
    const double last = std::floor((std::log(range.max) / std::log(base)) + range_slack);
    // Few enough to list even for a large range, so all powers of 2 are on offer.
    const double count = std::min(last - first + 1, std::max(static_cast<double>(most), 64.0));
    std::vector<double> values;
    for (int step = 0; step < count; ++step) {
        const double value = tidy(std::pow(base, first + std::round(step * (last - first) / std::max(count - 1, 1.0))));
        if (!range.multiple_of || std::abs(std::remainder(value / *range.multiple_of, 1)) < range_slack) {
            values.push_back(value);
        }
    }
    return values;
}

}  // namespace

std::vector<double> values_in(const Range& range, std::size_t most) {
    if (range.powers_of) {
        return range.max > 0 ? powers_in(range, most) : std::vector<double>{};
    }
    const bool whole = range.min == std::floor(range.min) && range.max == std::floor(range.max);
    const double unit = range.multiple_of.value_or(whole ? 1 : 0);
    const double first = unit > 0 ? tidy(unit * std::ceil((range.min / unit) - range_slack)) + 0.0 : range.min;
    const double last = unit > 0 ? tidy(unit * std::floor((range.max / unit) + range_slack)) : range.max;
    if (first >= last) {
        return first == last ? std::vector{first} : std::vector<double>{};
    }
    std::vector<double> values{first};
    const double start = first > 0 ? first : std::max(unit, least_share_of_range * last);
    for (double value = first; values.size() + 1 < most;) {
        // The steps that remain are spread anew each time, since small multiples use up more than their share.
        const auto steps = static_cast<double>(most - values.size());
        const double ratio = value > 0 ? std::pow(last / value, 1 / steps) : 1;
        const int digits = std::max(2, 1 - static_cast<int>(std::floor(std::log10(ratio > 1 ? ratio - 1 : 1))));
        const double wanted = value > 0 ? with_digits(value * ratio, digits) : start;
        const bool all_fit = unit > 0 && (last - value) / unit < steps + 0.5;
        value = unit > 0 ? tidy(unit * std::max(all_fit ? 0 : std::round(wanted / unit), std::round(value / unit) + 1))
                         : wanted;
        if (value >= last || value <= values.back()) {
            break;
        }
        values.push_back(value);
    }
    values.push_back(last);
    return values;
}

}  // namespace scalescout
