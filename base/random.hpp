#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <utility>

namespace scalescout {

/// A counter-based random stream: draw `i` is a hash (SplitMix64) of the key and `i`. Work that takes its own
/// `substream` gives the same result on any thread. The standard distributions differ between libraries, so the few
/// that are needed are here.
class Random {
public:
    explicit Random(std::uint64_t seed) : key_(mix(seed + golden)) {}

    /// An independent stream, which does not depend on how much was drawn from this one.
    [[nodiscard]] Random substream(std::uint64_t index) const { return Random(key_ ^ mix(~index * golden)); }

    std::uint64_t bits() { return mix(key_ + (++counter_ * golden)); }
    /// In [0, 1).
    double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    double uniform(double low, double high) { return low + ((high - low) * uniform()); }
    double log_uniform(double low, double high) { return low * std::pow(high / low, uniform()); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(uniform() * static_cast<double>(count)); }

    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    static constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;

    static constexpr std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EB;
        return z ^ (z >> 31U);
    }

    std::uint64_t key_;
    std::uint64_t counter_ = 0;
};

}  // namespace scalescout
