#pragma once

#include <span>
#include <vector>

#include "experiments/llm/query.hpp"
#include "experiments/search/tuning_table.hpp"

namespace scalescout::tuning {

/// The predictions of other methods that see the same examples: the nearest example, their mean, boosted trees and,
/// where it can model the table's parameters, the fitter. The errors are left to be filled in.
[[nodiscard]] std::vector<MethodError> predict_without_language(const TuningTable& table,
                                                                std::span<const Query> queries);

}  // namespace scalescout::tuning
