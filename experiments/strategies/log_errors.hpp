#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "experiments/statistics.hpp"
#include "experiments/strategies/benchmark.hpp"

namespace scalescout::experiments::strategies {

/// One strategy on real data, in the measure of the fitter's accuracy. Only those studies count whose budget pays the
/// ladder whole runs at three points, and each data set counts once.
struct LogErrors {
    /// A data set, or "all".
    std::string group;
    std::string strategy;
    /// NaN for all budgets together.
    double budget = NAN;
    std::size_t studies = 0;
    std::size_t data_sets = 0;
    std::size_t sources = 0;
    /// The geometric mean over data sets of their mean |ln(prediction / truth)|.
    double error = NAN;
    /// That over the rival's, with an interval over the sources.
    Estimate ratio;
    /// Shares of the studies: the 90% interval holds the truth, as far as that is known; the last run was cut off and
    /// gave nothing.
    double covered = NAN;
    double overran = NAN;
};

/// By strategy and budget: first for all data sets together, then for each. Empty for synthetic cases.
[[nodiscard]] std::vector<LogErrors> log_errors(const Benchmark& benchmark, const Results& results);

}  // namespace scalescout::experiments::strategies
