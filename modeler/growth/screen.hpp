#pragma once

#include <span>
#include <vector>

#include "modeler/growth/growth.hpp"

namespace scalescout::analysis {

struct Screening {
    /// One per series.
    std::vector<Growth> growths;
    /// The ratio of the greatest to the least offset that all series share, and that was taken out.
    double shared_offsets = 1;
};

/// Which of the series outgrow a bound? First divides them by the offsets that they share.
[[nodiscard]] Screening screen_growth(std::span<modeler::Observations> series, const GrowthScreen& screen);

}  // namespace scalescout::analysis
