#pragma once

#include <vector>

#include "answers/fit/fit_result.hpp"
#include "base/expression.hpp"

namespace scalescout::answers {

struct Expectation {
    /// Indices into `Measurements::series`.
    std::vector<std::size_t> series;
    /// What stands inside the `O(...)`.
    Expression bound;
    /// A smaller excess, as a share of the whole, does not fail.
    double least_impact = 0;
};

/// Fills `result.expectations`. Where several expectations match a region, the last one holds.
void check_expectations(const std::vector<Expectation>& expectations, const Measurements& measurements,
                        FitResult& result);

}  // namespace scalescout::answers
