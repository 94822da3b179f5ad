#include "agent/precision_costs.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "agent/state/round.hpp"

namespace scalescout::agent {
namespace {

constexpr int most_forecast_runs = 200;
constexpr int prices_tried = 6;

/// Buys runs greedily at one price per run, and notes where each level is passed more cheaply than before.
void buy_at_price(Round round, double price, std::vector<PrecisionCost>& levels) {
    while (!round.allowed().empty() && round.picked().runs < most_forecast_runs &&
           *round.expected_precision() > levels.back().precision) {
        round.pick(std::ranges::max(round.allowed(), {}, [&](std::size_t offer) {
            return -std::log1p(-round.offer(offer).model_gain) / (round.offer(offer).cost + price);
        }));
        for (auto& level : levels) {
            if (*round.expected_precision() <= level.precision && (!level.cost || round.picked().cost < *level.cost)) {
                level.cost = round.picked().cost;
                level.runs = round.picked().runs;
            }
        }
    }
}

}  // namespace

std::vector<PrecisionCost> precision_costs(const PlanRequest& request) {
    const auto ledger = make_ledger(request.study, request.measured);
    Round start(request, ledger, Insight::gains);
    if (!start.precision() || start.offers().empty() || !start.costs().has_timings()) {
        return {};
    }
    std::vector<PrecisionCost> levels{{0.5}, {0.2}, {0.1}, {0.05}, {0.02}, {0.01}};
    if (request.precision && std::ranges::count(levels, *request.precision, &PrecisionCost::precision) == 0) {
        levels.push_back({*request.precision});
        std::ranges::sort(levels, std::greater{}, &PrecisionCost::precision);
    }
    std::erase_if(levels, [&](const PrecisionCost& level) { return level.precision >= start.precision(); });
    if (levels.empty()) {
        return levels;
    }
    start.lift_budget();
    const auto [cheapest, dearest] = std::ranges::minmax(start.offers() | std::views::transform(&Offer::cost));
    for (int rung = 0; rung < prices_tried; ++rung) {
        buy_at_price(start, cheapest * std::pow(dearest / cheapest, rung / (prices_tried - 1.0)), levels);
    }
    return levels;
}

}  // namespace scalescout::agent
