#pragma once

#include <string>
#include <vector>

#include "modeler/analysis/comparison.hpp"

namespace scalescout::report {

struct ComparedRegion {
    Model old_model;
    Model new_model;
    analysis::Comparison comparison;
    /// The larger of its two shares of the total, at the end of the span.
    double share = 0;
};

struct CompareResult {
    std::vector<std::string> parameters;
    double level = 0.9;
    double tolerance = 0.1;
    std::vector<ComparedRegion> regions;
    std::vector<std::string> warnings;

    /// "worse", "better", "same", or "unsure" if it may well be worse.
    [[nodiscard]] std::string verdict(const analysis::Ratio& ratio) const;
};

/// The regions that most likely scale worse come first.
[[nodiscard]] std::string compare_text(const CompareResult& result);
[[nodiscard]] std::string compare_json(const CompareResult& result);

}  // namespace scalescout::report
