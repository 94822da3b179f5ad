#pragma once

// Calls to std::log and std::exp would keep a loop from being vectorised.

#include <bit>
#include <cstdint>
#include <numbers>

namespace scalescout::modeler {

/// For positive, normal numbers, to 1e-12.
[[gnu::always_inline]] inline double lane_log(double x) {
    constexpr auto root_half = std::bit_cast<std::uint64_t>(1 / std::numbers::sqrt2);
    const auto shifted = std::bit_cast<std::uint64_t>(x) + (std::bit_cast<std::uint64_t>(1.0) - root_half);
    const double exponent = std::bit_cast<double>((shifted >> 52U) | std::bit_cast<std::uint64_t>(0x1p52)) - 0x1p52;
    const auto mantissa = std::bit_cast<double>((shifted & 0xFFFFFFFFFFFFFULL) + root_half);
    const double s = (mantissa - 1) / (mantissa + 1);
    const double q = s * s;
    const double tail = (1.0 / 7) + (q * ((1.0 / 9) + (q * ((1.0 / 11) + (q * (1.0 / 13))))));
    return ((exponent - 1023) * std::numbers::ln2) + (2 * s * (1 + (q * ((1.0 / 3) + (q * (0.2 + (q * tail)))))));
}

/// For -16 <= x <= 0, to 1e-7.
[[gnu::always_inline]] inline double lane_exp(double x) {
    const double t = x / 128;
    double power =
        1 + (t * (1 + (t * (0.5 + (t * ((1.0 / 6) + (t * ((1.0 / 24) + (t * ((1.0 / 120) + (t * (1.0 / 720))))))))))));
#pragma GCC unroll 7
    for (int doubling = 0; doubling < 7; ++doubling) {
        power *= power;
    }
    return power;
}

}  // namespace scalescout::modeler
