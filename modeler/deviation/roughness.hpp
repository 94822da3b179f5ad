#pragma once

#include <span>
#include <vector>

#include "modeler/data/observations.hpp"
#include "modeler/deviation/kernel.hpp"

namespace scalescout::modeler {

/// How far the residuals zigzag, by parameter and by place. One series may be rough along one parameter and smooth
/// along another, or rough among its small values only, which no fixed list of kinds could hold. So some kernels are
/// scaled by this.
class Roughness {
public:
    Roughness() = default;
    /// There is a residual for each of the points.
    Roughness(const Observations& observations, std::span<const double> residuals);

    /// Fills in a site's roughness, from its coordinates.
    void describe(Site& site) const;

    /// The squared distance of a point from the chord between its neighbours, along the parameter where that is least.
    [[nodiscard]] double spike(std::size_t point) const { return spikes_[point]; }

private:
    /// A point between two neighbours.
    struct Kink {
        std::size_t axis = 0;
        /// Its squared distance from their chord.
        double square = 0;
        /// What that would be under a random walk, and under a walk of the slope, of variance 1 per factor of e.
        double per_walk = 0;
        double per_bend = 0;
    };

    std::vector<Kink> kinks_;
    /// `Coordinate::root` of each axis, for one kink after the other.
    std::vector<double> roots_;
    std::vector<double> spikes_;
};

}  // namespace scalescout::modeler
