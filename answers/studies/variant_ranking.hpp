#pragma once

#include <string>
#include <vector>

#include "answers/fit/fit_result.hpp"
#include "study/variants.hpp"

namespace scalescout::answers {

struct RankedVariant {
    Labels variant;
    /// Of a whole run.
    Prediction predicted;
    /// Over the value of the best.
    double ratio = 1;
    /// Whether its interval lies clear of the best one's.
    bool clearly_worse = false;
};

/// The variants that have a model, at one target, the best first.
struct VariantRanking {
    Point target;
    std::string metric;
    std::string unit;
    std::vector<RankedVariant> variants;
};

/// By the metric that the study predicts, for each target. Empty for a study without text parameters. `fitted` is that
/// of `log`.
[[nodiscard]] std::vector<VariantRanking> rank_variants(const Variants& variants, const Measurements& log,
                                                        const FitResult& fitted);

}  // namespace scalescout::answers
