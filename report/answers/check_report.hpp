#pragma once

#include <string>
#include <vector>

#include "modeler/analysis/backtest.hpp"

namespace scalescout::report {

/// Backtests that predict the largest value from data that ends at least `ratio` times below it.
struct FarTests {
    double ratio = 1;
    std::vector<analysis::Backtest> tests;
};

struct CheckResult {
    std::vector<std::string> parameters;
    double level = 0.9;
    std::vector<analysis::Backtest> tests;
    std::vector<std::string> warnings;
    std::vector<FarTests> far_tests;
};

/// A row per backtest with its worst point, a line that sums them up, and a row per distance.
[[nodiscard]] std::string check_text(const CheckResult& result);
[[nodiscard]] std::string check_json(const CheckResult& result);

}  // namespace scalescout::report
