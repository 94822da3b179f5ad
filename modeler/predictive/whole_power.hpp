#pragma once

#include "modeler/predictive/trend.hpp"

namespace scalescout::modeler {

/// A whole power that the end of a line has settled on, as a cost does beyond the size of a cache. Repetitions can show
/// that to a percent, which is finer than the gate resolves.
struct WholePower {
    double probability = 0;
    /// `offset` is its level at the last position, less the level measured there.
    double slope = 0;
    double offset = 0;
};

/// `standard_error` is that of a level; without repetitions it is NaN, and the probability is 0.
[[nodiscard]] WholePower whole_power_of(const Line& line, double slope, double standard_error);

}  // namespace scalescout::modeler
