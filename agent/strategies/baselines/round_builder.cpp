#include "agent/strategies/baselines/round_builder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "agent/state/candidates.hpp"

namespace scalescout::agent::baselines {
namespace {

/// Without `max_repetitions`, as in the papers.
constexpr int most_repetitions = 5;
/// With neither a budget nor `max_runs`: enough for the lines of `cpf` and as much again.
constexpr int unlimited_runs_per_parameter = 40;
/// In standard deviations of the logarithm.
constexpr double safe_margin = 2;

}  // namespace

RoundBuilder::RoundBuilder(const PlanRequest& request, const Ledger& ledger, Pace pace)
    : request_(request),
      ledger_(ledger),
      costs_(request, ledger),
      items_(request.study.candidates.size()),
      by_cost_(items_.size()) {
    const Reliability reliability(study(), ledger);
    for (std::size_t candidate = 0; candidate < items_.size(); ++candidate) {
        auto& item = items_[candidate];
        const auto& tally = ledger.tallies[candidate];
        item.steps = steps_of(study(), study().candidates[candidate].point);
        item.repetitions = tally.repetitions();
        const int failures = tally.failed + tally.timeouts;
        if (failures <= tally.ok && reliability.is_worth_trying(candidate, item.steps)) {
            item.room = std::max(study().max_repetitions.value_or(most_repetitions) - item.repetitions - failures, 0);
        }
    }
    price_items();
    std::iota(by_cost_.begin(), by_cost_.end(), 0);
    std::ranges::stable_sort(by_cost_, {}, [this](std::size_t candidate) { return cost(candidate); });

    const bool capped = study().budget && knows_costs();
    cost_left_ = capped ? *study().budget - ledger.spent : std::numeric_limits<double>::infinity();
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::pending && !execution.cost && execution.candidate) {
            cost_left_ -= cost(*execution.candidate);
        }
    }
    const int working_limit = study().budget || pace == Pace::at_once
                                  ? std::numeric_limits<int>::max()
                                  : unlimited_runs_per_parameter * static_cast<int>(study().parameters.size());
    runs_left_ = std::max(study().max_runs.value_or(working_limit) - ledger.runs, 0);
    if (pace == Pace::by_rounds && request.true_costs.empty()) {
        const double later = 1 - (1.0 / request.rounds_left);
        cost_kept_ = capped ? cost_left_ * later : 0;
        runs_kept_ = static_cast<int>(runs_left_ * later);
    }
}

void RoundBuilder::price_items() {
    const auto& true_costs = request_.true_costs;
    const auto prices = true_costs.empty() ? costs_.forecast(study().candidates).prices : std::vector<Price>{};
    for (std::size_t candidate = 0; candidate < items_.size(); ++candidate) {
        auto& item = items_[candidate];
        if (true_costs.empty()) {
            const auto& price = item.price = prices[candidate];
            const double excess = price.seconds * std::expm1(safe_margin * price.doubt);
            item.cost_high = price.cost + (study().candidates[candidate].cores * excess);
        } else {
            item.price.cost = true_costs[candidate];
            item.cost_high = item.price.cost * (1 - 1e-10);  // So that rounding does not cost the last run.
        }
    }
}

bool RoundBuilder::full() const {
    return runs_left_ <= runs_kept_ || cost_left_ <= cost_kept_;
}

bool RoundBuilder::add(std::size_t candidate, std::string_view reason) {
    if (full() || !fits(candidate)) {
        return false;
    }
    auto& item = items_[candidate];
    ++item.repetitions;
    --item.room;
    --runs_left_;
    cost_left_ -= item.price.cost;
    const PlannedRun run{.candidate = candidate, .reason = std::string(reason)};
    runs_.push_back(request_.true_costs.empty() ? costs_.priced(run, item.price) : run);
    return true;
}

void RoundBuilder::top_up(std::size_t candidate, int wanted, std::string_view reason) {
    while (repetitions(candidate) < wanted && add(candidate, reason)) {
    }
}

}  // namespace scalescout::agent::baselines
