#pragma once

// The covariance of the deviation is a sum of fixed kernels. A kind of deviation gives each of them a variance.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string_view>

namespace scalescout::modeler {

inline constexpr std::size_t most_varied_parameters = 12;

/// What belongs to one point or one line fades over this distance, so that predictions do not jump beside them.
inline constexpr double sameness_reach = 0.03;

/// A logarithm, relative to that of the largest measured value.
struct Coordinate {
    double u = 0;
    /// exp(u / 4), from which the kernels get their exponentials by multiplying.
    double root = 1;

    [[nodiscard]] static Coordinate at(double u) { return {u, std::exp(u / 4)}; }
};

/// The sources of error that a measured mean has, and the true value has not.
inline constexpr std::size_t noise_kernels = 5;

/// The size of a walk and of a bend that would explain the residuals' zigzag along one parameter: nearby, and overall.
struct AxisRoughness {
    float walk = 0;
    float bend = 0;
    float overall_walk = 0;
    float overall_bend = 0;
};

/// Where the deviation is taken: at a point, or at the centre of several.
struct Site {
    std::array<Coordinate, most_varied_parameters> axes;
    std::size_t dimensions = 0;
    /// Of the pilot law's leading term, and of its whole value.
    Coordinate work;
    Coordinate level;
    std::array<AxisRoughness, most_varied_parameters> roughness;
    /// The size of a jitter that would explain the zigzag nearby.
    double jitter = 0;
    /// Before the last regime, the squared misfit of its own formula. That says little about the last one.
    double transient = 0;
    /// Of a target: how much of its jitter it shares with the measured site that it lies at, or very close to.
    double shared_jitter = 1;
    /// How many points it stands for.
    double points = 1;
    /// Each source's variance, before the kind scales it.
    std::array<double, noise_kernels> noise{};
    /// Where short runs stand in for whole ones: the scale of the error that all of those share, and the variance of
    /// the rest.
    double shared_error = 0;
    double own_error = 0;
};

/// A *rough* kernel is scaled by the roughness that the residuals show.
inline constexpr auto kernel_names = std::to_array<std::string_view>(
    {"the noise that repetitions show", "the noise of single runs", "the noise that the residuals show",
     "rounding to the timer's ticks", "a spike", "jitter from point to point", "jitter at small values", "rough jitter",
     "the misfit of an earlier regime",
     // Along each parameter, the same on all lines.
     "a wander that returns", "a random walk", "a bend", "a wide bend", "a slope", "a bend at small values",
     "a walk at small values", "a rough wander", "a rough bend", "a rough walk", "a rough walk of the slope",
     // The same, alike on nearby lines only.
     "a local wander", "a local walk", "a local bend", "a local wide bend", "a local slope",
     "a local bend at small values", "a local walk at small values", "a local rough wander", "a local rough bend",
     "a local rough walk", "a local rough walk of the slope",
     // Unlike from line to line.
     "a walk of one line", "a slope of one line", "a rough wander of one line", "a rough bend of one line",
     // Alike wherever the pilot law's leading term is, or its value.
     "a bend in the work", "a wander in the work", "a bend in the level"});

using Kernels = std::array<double, kernel_names.size()>;

/// A name that is not in the list does not compile.
consteval std::size_t place_in(const auto& names, std::string_view name) {
    const auto place = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    return names.at(place) == name ? place : 0;
}

consteval std::size_t kernel_named(std::string_view name) {
    return place_in(kernel_names, name);
}

inline constexpr std::size_t jitter_kernel = kernel_named("jitter from point to point");
inline constexpr std::size_t first_axis_kernel = kernel_named("a wander that returns");
inline constexpr std::size_t axis_kernels = 11;

/// Between the true values at two sites; `same` is 1 if they are one. The kernels of noise are left at 0. With the
/// number of dimensions fixed, all of this stays in registers.
template <std::size_t Dimensions = 0>
[[gnu::always_inline]] inline Kernels kernels_between(const Site& a, const Site& b, double same) {
    const auto dimensions = Dimensions > 0 ? Dimensions : a.dimensions;
    // exp(-|u - u'| / 4).
    const auto nearness = [](Coordinate x, Coordinate y) {
        return std::min(x.root, y.root) / std::max(x.root, y.root);
    };
    const auto square = [](double x) { return x * x; };
    Kernels kernels{};
    std::array<double, most_varied_parameters> near{};
    double all_near = 1;
    std::array<double, most_varied_parameters> alike{};
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
        near[axis] = nearness(a.axes[axis], b.axes[axis]);
        all_near *= near[axis];
        alike[axis] = std::max(1 - (std::abs(a.axes[axis].u - b.axes[axis].u) / sameness_reach), 0.0);
    }
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
        const double u = a.axes[axis].u;
        const double v = b.axes[axis].u;
        const double apart = std::abs(u - v);
        const double decay = square(square(near[axis]));
        // Walks start at the largest value, and go both ways.
        const double shared = u * v > 0 ? std::min(std::abs(u), std::abs(v)) : 0;
        const double turning = square(shared) * ((2 * shared) + (3 * apart)) / 6;
        const double early = u < 0 ? 1 : 0;
        const auto& own = a.roughness[axis];
        const auto& other = b.roughness[axis];
        const double rough_wander = double{own.walk} * other.walk * square(near[axis]);
        const double rough_bend = double{own.bend} * other.bend * (1 + apart) * decay;
        const std::array<double, axis_kernels> along{square(decay),
                                                     shared,
                                                     (1 + apart) * decay,
                                                     16 * (1 + (apart / 4)) * near[axis],
                                                     u * v,
                                                     early * turning,
                                                     early * square(shared),
                                                     rough_wander,
                                                     rough_bend,
                                                     square(own.overall_walk) * shared,
                                                     square(own.overall_bend) * turning};
        const double beside = dimensions > 1 ? square(all_near / near[axis]) : 0;
        for (std::size_t index = 0; index < axis_kernels; ++index) {
            kernels[first_axis_kernel + index] += along[index];
            kernels[first_axis_kernel + axis_kernels + index] += beside * along[index];
        }
        double same_line = dimensions > 1 ? 1 : 0;
        for (std::size_t across = 0; across < dimensions; ++across) {
            same_line *= across == axis ? 1 : alike[across];
        }
        kernels[kernel_named("a walk of one line")] += same_line * shared;
        kernels[kernel_named("a slope of one line")] += same_line * u * v;
        kernels[kernel_named("a rough wander of one line")] += same_line * rough_wander;
        kernels[kernel_named("a rough bend of one line")] += same_line * rough_bend;
        kernels[kernel_named("jitter at small values")] += u < 0 ? same * u * u / a.points : 0;
    }
    kernels[jitter_kernel] = same / a.points;
    kernels[kernel_named("rough jitter")] = kernels[jitter_kernel] * square(a.jitter);
    kernels[kernel_named("the misfit of an earlier regime")] = same * a.transient;
    if (dimensions > 1) {
        const double work = square(nearness(a.work, b.work));
        kernels[kernel_named("a bend in the work")] = (1 + std::abs(a.work.u - b.work.u)) * square(work);
        kernels[kernel_named("a wander in the work")] = work;
        kernels[kernel_named("a bend in the level")] =
            (1 + std::abs(a.level.u - b.level.u)) * square(square(nearness(a.level, b.level)));
    }
    return kernels;
}

/// Between the measured means at two sites, which may be the same one.
[[gnu::always_inline]] inline Kernels measured_kernels(const Site& a, const Site& b) {
    auto kernels = kernels_between(a, b, &a == &b ? 1 : 0);
    for (std::size_t source = 0; &a == &b && source < noise_kernels; ++source) {
        kernels[source] = a.noise[source];
    }
    return kernels;
}

}  // namespace scalescout::modeler
