#include "runner/allowance.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::runner {
namespace {

/// The share of its time with which a run that keeps its marks starts: if it could wait for more, and if not.
constexpr double share_worth_no_wait = 0.9;
constexpr double share_worth_a_run = 0.25;

}  // namespace

std::vector<double> allowances(std::span<const Demand> demands, const BudgetLeft& budget) {
    std::vector<double> seconds(demands.size());
    if (!budget.left) {
        std::ranges::transform(demands, seconds.begin(), &Demand::generous);
        return seconds;
    }
    // First each run gets its upper bound; then what remains is shared out as a margin.
    std::vector<double> margins(demands.size());
    double left = *budget.left;
    double wanted = 0;
    bool can_wait = budget.more_to_come;
    for (std::size_t index = 0; index < demands.size(); ++index) {
        const auto& demand = demands[index];
        const double affordable = (left / demand.cores) - budget.startup_seconds;
        // A run that is cut off costs nothing that was not granted, so the last one may start on a slim chance.
        const double lucky = demand.high > 0 ? demand.expected * std::sqrt(demand.expected / demand.high) : 0;
        const double part = !demand.keeps_marks ? 1 : can_wait ? share_worth_no_wait : share_worth_a_run;
        const double needed = part * std::min(can_wait ? demand.high : lucky, demand.generous);
        if (affordable <= needed) {
            continue;
        }
        seconds[index] = std::min({demand.high, demand.generous, affordable});
        margins[index] = std::min(demand.generous, affordable) - seconds[index];
        left -= demand.cores * (seconds[index] + budget.startup_seconds);
        wanted += demand.cores * margins[index];
        can_wait = true;
    }
    const double share = wanted > 0 ? std::clamp(left / wanted, 0.0, 1.0) : 0;
    for (std::size_t index = 0; index < demands.size(); ++index) {
        seconds[index] += share * margins[index];
    }
    return seconds;
}

}  // namespace scalescout::runner
