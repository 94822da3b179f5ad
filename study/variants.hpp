#pragma once

#include <scalescout/measurements.hpp>

#include <string>
#include <vector>

#include "study/study.hpp"

namespace scalescout {

/// A study for each combination of the text parameters' values, or one study if there are none. They have the same
/// parameters, values, targets and metric. Each names the whole budget and `max_runs`, which they share.
using Variants = std::vector<Study>;

/// All that sets one run of a study apart from another.
struct VariantPoint {
    Point point;
    Labels variant;
};

/// Whether a run or a series with these categories is of the variant. A category that is absent is empty.
[[nodiscard]] bool is_of(const Labels& variant, const Labels& categories);

/// Null if the categories are those of no variant.
[[nodiscard]] const Study* find_variant(const Variants& variants, const Labels& categories);

/// The part of a log that is of one variant.
[[nodiscard]] Measurements runs_of(const Labels& variant, const Measurements& measured);

/// Drops the runs for which `keep` is false, with their values.
void keep_runs(Measurements& measured, const std::vector<bool>& keep);

}  // namespace scalescout
