#pragma once

#include <vector>

#include "modeler/predictive/gate.hpp"

// Beyond the data, no formula need be true, so rules are weighed by how they have predicted (Wolpert, 1992), and not by
// evidence. The way from the edge to the point has a leg of length d_j along each parameter that leaves the data:
//
//     stacked = sum_j ( (1 - P_j) (sum_c w_jc candidate_jc + shift_j d_j) + P_j whole power_j )
//     median  = edge + stacked + t clamp(formula - stacked, +-d t / (1 - t))
//     width^2 = edge's^2 + sum_j (h_j d_j^0.8)^2 + (t formula's)^2
//
// P is the probability that the line has settled on a whole power.
// The gate gives the weights w, the shifts, the half-widths h and the trust t in the formulas. The clamp keeps a wild
// formula that is little trusted from mattering, and vanishes as t nears 1. All of it goes to the edge's own
// distribution as d goes to 0.

namespace scalescout::modeler {

namespace stacking {
/// These only set the scales of the gate's outputs.
inline constexpr double shift_scale = 0.2;
inline constexpr double width_scale = 0.3;
inline constexpr double width_power = 0.8;
/// A logistic curve never reaches 0 or 1, so this much at each end counts as certain.
inline constexpr double trust_margin = 0.1;
/// Intervals that hold 90% of the backtests that were learned from must be this much wider on other repositories. Few
/// data sets reach far, so from a distance on they grow by a further power of it. From the table of `calibrate`.
inline constexpr double widening = 1.05;
inline constexpr double far_distance = 2;
inline constexpr double far_power = 0.35;
}  // namespace stacking

struct Leg {
    Features features{};
    Candidates candidates{};
    double distance = 0;
    Gate::Output gate;
    /// That the line has settled on a whole power, and the change in level if so.
    double settled_probability = 0;
    double settled_change = 0;
};

struct Extrapolation {
    Marginal edge;
    /// The formulas' level less the edge's, and what their interval has gained since the edge.
    Marginal formula;
    /// The least trust: that the formula is exact, or 1 where the other rules have no meaning.
    double least_trust = 0;
    /// None within the data.
    std::vector<Leg> legs;
};

[[nodiscard]] Marginal stack(const Extrapolation& extrapolation);

}  // namespace scalescout::modeler
