#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "experiments/statistics.hpp"

namespace scalescout::tuning {

/// One configuration whose value is asked for, and what the model was shown and answered.
struct Query {
    std::size_t configuration = 0;
    double truth = 0;
    std::vector<std::size_t> examples;
    /// The examples' values, rounded as in the prompt.
    std::vector<double> shown;
    /// The values of configurations that were not shown, rounded alike: what an answer matches without copying.
    std::vector<double> unshown;
    /// Of the samples that gave a number.
    std::vector<double> answers;
};

struct MethodError {
    std::string method;
    /// Relative errors, over the queries that the language model answered.
    experiments::Estimate median;
    double mean = 0;
    /// One per such query.
    std::vector<double> predictions;
};

}  // namespace scalescout::tuning
