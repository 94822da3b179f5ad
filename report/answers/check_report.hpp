#pragma once

#include <string>
#include <vector>

#include "modeler/analysis/backtest.hpp"

namespace scalescout::report {

struct CheckResult {
    std::vector<std::string> parameters;
    double level = 0.9;
    std::vector<analysis::Backtest> tests;
    std::vector<std::string> warnings;
};

/// A row per backtest with its worst point, and a line that sums them up.
[[nodiscard]] std::string check_text(const CheckResult& result);
[[nodiscard]] std::string check_json(const CheckResult& result);

}  // namespace scalescout::report
