#pragma once

#include <array>
#include <cstddef>

#include "modeler/predictive/analogues.hpp"
#include "modeler/predictive/marginal.hpp"
#include "modeler/predictive/whole_power.hpp"

namespace scalescout::modeler {

/// How well the formulas follow a whole series.
struct FitQuality {
    /// The root mean square of the residuals, and the standard error of a mean; that is NaN without repetitions.
    double misfit = 0;
    double standard_error = NAN;
    /// A standard normal score; 0 without repetitions.
    double lack_of_fit = 0;
    /// Between the residuals of neighbours.
    double correlation = 0;
    double spare_points = 0;
    double terms = 0;
    double parameters = 0;
    /// The probabilities of several regimes, and of a formula that is exact.
    double regimes = 0;
    double exact = 0;
};

/// All that is known at the edge of the data, looking outward along one parameter.
struct Frontier {
    Trend trend;
    Analogues analogues;
    FitQuality quality;
    bool upward = true;
    bool counts_cores = false;
    /// From 0 to 1: how much of the line was measured, rather than filled in, and the same for its last point.
    double measured = 1;
    double end_measured = 1;
    /// The level at the edge, and the formulas' there.
    Marginal edge;
    Marginal formula_edge;
    /// The formulas' mean slopes over the next doubling and the next three, and their interval's width at the latter.
    double formula_soon = 0;
    double formula_later = 0;
    double formula_width = 0;
    WholePower whole_power;
};

inline constexpr std::size_t feature_count = 88;
/// The last of them are on how well the formulas fit.
inline constexpr std::size_t fit_feature_count = 19;
/// The gate's inputs. None depends on a unit.
using Features = std::array<float, feature_count>;

[[nodiscard]] Features features_of(const Frontier& frontier);

inline constexpr std::size_t candidate_count = 19;
using Candidates = std::array<float, candidate_count>;

/// The changes in level that simple rules expect at `distance` from the edge, the ruler's first. Each rule has its own
/// idea of the level at the edge, and moves to it by the share `settled`.
[[nodiscard]] Candidates candidates_of(const Frontier& frontier, double distance, double settled);

}  // namespace scalescout::modeler
