#pragma once

#include <optional>
#include <span>
#include <vector>

namespace scalescout::runner {

/// The seconds that a run may need, all its steps together.
struct Demand {
    /// Or the nodes or GPUs, where the budget counts those.
    double cores = 1;
    /// Both 0 while nothing is known.
    double expected = 0;
    double high = 0;
    /// What it gets if the budget is no concern; may be infinite.
    double generous = 0;
    /// Whether it is of use even if it is cut off, since it keeps its progress marks.
    bool keeps_marks = false;
};

struct BudgetLeft {
    /// What is neither spent nor held for active runs. Empty: no budget.
    std::optional<double> left;
    double startup_seconds = 0;
    /// Active runs will hand back what they do not use, so a run that does not fit now can wait for that.
    bool more_to_come = false;
};

/// Seconds for each run that can start now, and 0 for the others. Even if each uses all of its time, they stay within
/// the budget. Earlier runs have precedence.
[[nodiscard]] std::vector<double> allowances(std::span<const Demand> demands, const BudgetLeft& budget);

}  // namespace scalescout::runner
