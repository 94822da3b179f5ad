#pragma once

#include <cmath>
#include <cstddef>

#include "modeler/numeric/lane_math.hpp"

namespace scalescout::modeler {

/// The kinds of deviation differ only in their sizes, so all are worked out side by side, one per vector lane.
inline constexpr std::size_t kind_count = 8;

/// One number for each kind of deviation.
struct ByKind {
    // Not aligned further: gcc misplaces some temporaries of such types, and their allocation is slow.
    using Vector [[gnu::vector_size(kind_count * sizeof(double)), gnu::aligned(alignof(double))]] = double;
    Vector lanes;

    [[gnu::always_inline]] double operator[](std::size_t kind) const { return lanes[kind]; }
    [[gnu::always_inline]] void operator+=(const ByKind& other) { lanes += other.lanes; }
    [[gnu::always_inline]] void operator-=(const ByKind& other) { lanes -= other.lanes; }

    [[nodiscard, gnu::always_inline]] static ByKind all(double value) { return {Vector{} + value}; }

    template <class Function>
    [[nodiscard, gnu::always_inline]] ByKind map(const Function& function) const {
        alignas(64) double values[kind_count];
        __builtin_memcpy(values, &lanes, sizeof lanes);
#pragma omp simd
        for (std::size_t kind = 0; kind < kind_count; ++kind) {  // NOLINT(modernize-loop-convert): OpenMP needs it
            values[kind] = function(values[kind]);
        }
        ByKind result;
        __builtin_memcpy(&result.lanes, values, sizeof lanes);
        return result;
    }

    [[nodiscard, gnu::always_inline]] double sum() const {
        return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]));
    }

    [[nodiscard]] std::size_t greatest_kind() const {
        std::size_t best = 0;
        for (std::size_t kind = 1; kind < kind_count; ++kind) {
            best = lanes[kind] > lanes[best] ? kind : best;
        }
        return best;
    }
};

static_assert(alignof(ByKind) == alignof(double));

// clang-format off
[[gnu::always_inline]] inline ByKind operator+(const ByKind& a, const ByKind& b) { return {a.lanes + b.lanes}; }
[[gnu::always_inline]] inline ByKind operator-(const ByKind& a, const ByKind& b) { return {a.lanes - b.lanes}; }
[[gnu::always_inline]] inline ByKind operator*(const ByKind& a, const ByKind& b) { return {a.lanes * b.lanes}; }
[[gnu::always_inline]] inline ByKind operator/(const ByKind& a, const ByKind& b) { return {a.lanes / b.lanes}; }
[[gnu::always_inline]] inline ByKind operator+(const ByKind& a, double b) { return {a.lanes + b}; }
[[gnu::always_inline]] inline ByKind operator*(const ByKind& a, double b) { return {a.lanes * b}; }
[[gnu::always_inline]] inline ByKind operator/(double a, const ByKind& b) { return {a / b.lanes}; }
// clang-format on

[[gnu::always_inline]] inline ByKind root_of(const ByKind& a) {
    return a.map([](double x) { return std::sqrt(x); });
}

/// Of positive numbers.
[[gnu::always_inline]] inline ByKind log_of(const ByKind& a) {
    return a.map([](double x) { return lane_log(x); });
}

/// Also replaces NaN.
[[gnu::always_inline]] inline ByKind at_least(const ByKind& a, double least) {
    return a.map([least](double x) { return x > least ? x : least; });
}

}  // namespace scalescout::modeler
