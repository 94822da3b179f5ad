#pragma once

#include <cmath>
#include <cstddef>

#include "modeler/numeric/lane_math.hpp"

namespace scalescout::modeler {

/// The kinds of deviation differ only in their sizes, so all are worked out side by side, one per vector lane.
inline constexpr std::size_t kind_count = 8;

/// One number for each kind of deviation.
struct ByKind {
    // In halves, since gcc moves vectors that are wider than the processor's through memory. They are not aligned
    // further: gcc misplaces some temporaries of such types, and their allocation is slow.
    static constexpr std::size_t half = kind_count / 2;
    using Half [[gnu::vector_size(half * sizeof(double)), gnu::aligned(alignof(double))]] = double;
    Half low;
    Half high;

    [[gnu::always_inline]] double operator[](std::size_t kind) const {
        return kind < half ? low[kind] : high[kind - half];
    }
    void set(std::size_t kind, double value) {
        // A choice between two vectors is a copy, even to the left of an assignment.
        if (kind < half) {
            low[kind] = value;
        } else {
            high[kind - half] = value;
        }
    }

    [[gnu::always_inline]] void operator+=(const ByKind& other) { *this = {low + other.low, high + other.high}; }
    [[gnu::always_inline]] void operator-=(const ByKind& other) { *this = {low - other.low, high - other.high}; }

    [[nodiscard, gnu::always_inline]] static ByKind all(double value) {
        const Half both{value, value, value, value};
        return {both, both};
    }

    template <class Function>
    [[nodiscard, gnu::always_inline]] ByKind map(const Function& function) const {
        alignas(64) double values[kind_count];
        __builtin_memcpy(values, &low, sizeof low);
        __builtin_memcpy(values + half, &high, sizeof high);
#pragma omp simd simdlen(4)
        for (std::size_t kind = 0; kind < kind_count; ++kind) {  // NOLINT(modernize-loop-convert): OpenMP needs it
            values[kind] = function(values[kind]);
        }
        ByKind result;
        __builtin_memcpy(&result.low, values, sizeof low);
        __builtin_memcpy(&result.high, values + half, sizeof high);
        return result;
    }

    [[nodiscard, gnu::always_inline]] double sum() const {
        const Half both = low + high;
        return (both[0] + both[2]) + (both[1] + both[3]);
    }

    [[nodiscard]] std::size_t greatest_kind() const {
        std::size_t best = 0;
        for (std::size_t kind = 1; kind < kind_count; ++kind) {
            best = (*this)[kind] > (*this)[best] ? kind : best;
        }
        return best;
    }
};

static_assert(alignof(ByKind) == alignof(double));

// clang-format off
[[gnu::always_inline]] inline ByKind operator+(const ByKind& a, const ByKind& b) { return {a.low + b.low, a.high + b.high}; }
[[gnu::always_inline]] inline ByKind operator-(const ByKind& a, const ByKind& b) { return {a.low - b.low, a.high - b.high}; }
[[gnu::always_inline]] inline ByKind operator*(const ByKind& a, const ByKind& b) { return {a.low * b.low, a.high * b.high}; }
[[gnu::always_inline]] inline ByKind operator/(const ByKind& a, const ByKind& b) { return {a.low / b.low, a.high / b.high}; }
[[gnu::always_inline]] inline ByKind operator+(const ByKind& a, double b) { return {a.low + b, a.high + b}; }
[[gnu::always_inline]] inline ByKind operator*(const ByKind& a, double b) { return {a.low * b, a.high * b}; }
[[gnu::always_inline]] inline ByKind operator/(double a, const ByKind& b) { return {a / b.low, a / b.high}; }
// clang-format on

[[gnu::always_inline]] inline ByKind root_of(const ByKind& a) {
    return a.map([](double x) { return std::sqrt(x); });
}

/// Of positive numbers.
[[gnu::always_inline]] inline ByKind log_of(const ByKind& a) {
    return a.map([](double x) { return lane_log(x); });
}

[[gnu::always_inline]] inline ByKind where_positive(const ByKind& test, const ByKind& then, const ByKind& otherwise) {
    return {test.low > 0 ? then.low : otherwise.low, test.high > 0 ? then.high : otherwise.high};
}

/// Also replaces NaN.
[[gnu::always_inline]] inline ByKind at_least(const ByKind& a, double least) {
    const auto floor = ByKind::all(least);
    return where_positive(a - floor, a, floor);
}

}  // namespace scalescout::modeler
