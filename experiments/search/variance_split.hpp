#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "experiments/statistics.hpp"

namespace scalescout::tuning {

/// A run of a tuner is a function of three independent random streams, one for each of these.
inline constexpr std::array<std::string_view, 3> source_names{"search", "model", "noise"};
/// A set of sources has these bits.
inline constexpr unsigned search_bit = 1;
inline constexpr unsigned model_bit = 2;
inline constexpr unsigned noise_bit = 4;

/// The results of two runs and of all mixtures of their streams. The index is the set of those taken from the second.
using Crossing = std::array<double, 8>;

struct VarianceSplit {
    /// Standard deviations of the result: with the same noise in all runs, and then also the same model seeds.
    double spread_without_noise = 0;
    double spread_with_fixed_model = 0;
    /// As in `source_names`. They sum to 1; if nothing varies, they are 0 and have no intervals.
    std::array<experiments::Estimate, 3> shares;
    /// The source whose interval lies above both others.
    std::optional<std::size_t> largest;
};

/// `present` is the set of sources that the tuner has at all.
[[nodiscard]] VarianceSplit split_variance(std::span<const Crossing> crossings, unsigned present);

}  // namespace scalescout::tuning
