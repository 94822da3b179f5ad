#pragma once

#include <string>
#include <vector>

#include "base/expression.hpp"
#include "cli/command.hpp"
#include "report/fit/fit_result.hpp"

namespace scalescout::cli {

struct Expectation {
    /// Indices into `Measurements::series`.
    std::vector<std::size_t> series;
    /// What stands inside the `O(...)`.
    Expression bound;
    /// A smaller excess, as a share of the whole, does not fail.
    double least_impact = 0;
};

/// Reads --expect, --expect-file and --min-impact. Throws InputError for a line that is malformed or matches no region.
[[nodiscard]] std::vector<Expectation> read_expectations(const Arguments& arguments, const Measurements& measurements);

/// Fills `result.expectations`. Where several expectations match a region, the last one holds.
void check_expectations(const std::vector<Expectation>& expectations, const Measurements& measurements,
                        report::FitResult& result);

}  // namespace scalescout::cli
