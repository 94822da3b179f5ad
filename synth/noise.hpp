#pragma once

#include <array>
#include <string_view>

#include "base/random.hpp"

namespace scalescout::synth {

enum class NoiseKind { uniform, log_normal, heavy_tailed, size_dependent };

/// In the order of `NoiseKind`.
inline constexpr std::array<std::string_view, 4> noise_names{"uniform", "log-normal", "heavy-tailed", "size-dependent"};

struct Noise {
    NoiseKind kind = NoiseKind::uniform;
    /// The relative half-width of uniform noise, as in the papers; the relative standard deviation of the others.
    double level = 0;
    /// Size-dependent noise has `level` at runs of this length, and more at shorter ones.
    double typical_seconds = 1;

    /// One run's time. Its mean is `seconds`, except that heavy tails add rare slow runs.
    [[nodiscard]] double disturb(double seconds, Random random) const;
};

}  // namespace scalescout::synth
