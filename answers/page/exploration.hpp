#pragma once

#include <vector>

#include "answers/fit/fit_result.hpp"
#include "answers/page/prediction_grid.hpp"
#include "answers/speedup.hpp"

namespace scalescout::answers {

struct ExploredRegion {
    /// One per point of the grid. NaN where the model is undefined, as it may be at 0.
    std::vector<Prediction> on_grid;
    std::vector<WeightedFormula> alternatives;
    HourRate hour_rate;
};

/// What the reader of a page may look up in the models.
struct Exploration {
    PredictionGrid grid;
    /// In the order of `FitResult::regions`.
    std::vector<ExploredRegion> regions;
};

/// Empty if there are no measurements.
[[nodiscard]] Exploration explore(const Measurements& measurements, const FitResult& fitted);

}  // namespace scalescout::answers
