// What is read off finished results, by answers and reports alike.

#include <algorithm>
#include <cmath>

#include "answers/check.hpp"
#include "answers/regressions.hpp"

namespace scalescout::answers {

Tally tally_of(std::span<const analysis::Backtest> tests) {
    Tally tally;
    for (const auto& test : tests) {
        for (const auto& point : test.points) {
            tally.errors.values.push_back(std::abs(point.error));
            if (!std::isnan(point.ruler_error)) {
                tally.ruler_errors.values.push_back(std::abs(point.ruler_error));
            }
            tally.intervals += point.covered ? 1 : 0;
            tally.covered += point.covered.value_or(false) ? 1 : 0;
        }
    }
    return tally;
}

std::vector<const ComparedRegion*> by_concern(const CompareResult& result) {
    std::vector<const ComparedRegion*> order(result.regions.size());
    std::ranges::transform(result.regions, order.begin(), [](const auto& region) { return &region; });
    std::ranges::stable_sort(order, std::greater{}, [](const ComparedRegion* region) {
        return std::tuple{region->verdict == "worse", !region->is_total,
                          std::round(100 * region->comparison.growth.above),
                          std::isnan(region->share) ? 0 : region->share};
    });
    return order;
}

}  // namespace scalescout::answers
