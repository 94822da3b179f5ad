#pragma once

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "agent/state/cost_model.hpp"
#include "agent/state/grid.hpp"

namespace scalescout::agent::baselines {

/// Costs are learned from the runs, so `by_rounds` leaves each later round its share of the budget and of the runs.
/// With true costs there is nothing to learn, and the two are the same.
enum class Pace { by_rounds, at_once };

/// One round of a baseline. It prices the candidates and keeps to the limits, so that a rule only states its wishes.
class RoundBuilder {
public:
    RoundBuilder(const PlanRequest& request, const Ledger& ledger, Pace pace);

    [[nodiscard]] const PlanRequest& request() const { return request_; }
    [[nodiscard]] const Study& study() const { return request_.study; }
    [[nodiscard]] const Ledger& ledger() const { return ledger_; }
    [[nodiscard]] std::size_t candidates() const { return items_.size(); }

    /// If not, `cost` is only a guess at their order.
    [[nodiscard]] bool knows_costs() const { return costs_.has_timings() || !request_.true_costs.empty(); }
    [[nodiscard]] double cost(std::size_t candidate) const { return items_[candidate].price.cost; }
    [[nodiscard]] const Steps& steps(std::size_t candidate) const { return items_[candidate].steps; }
    /// Made, pending or picked.
    [[nodiscard]] int repetitions(std::size_t candidate) const { return items_[candidate].repetitions; }
    /// How many more the study allows; none where runs fail.
    [[nodiscard]] int room(std::size_t candidate) const { return items_[candidate].room; }
    /// Every candidate, cheapest first.
    [[nodiscard]] const std::vector<std::size_t>& by_cost() const { return by_cost_; }

    /// After the picks so far. Infinite without a budget.
    [[nodiscard]] double cost_left() const { return cost_left_; }
    [[nodiscard]] int runs_left() const { return runs_left_; }
    [[nodiscard]] bool empty() const { return runs_.empty(); }
    /// The round has had its share.
    [[nodiscard]] bool full() const;
    /// Whether the round's share has room for so much more.
    [[nodiscard]] bool holds(double price, std::size_t runs) const {
        return cost_left_ - price >= cost_kept_ && std::cmp_less_equal(runs, runs_left_ - runs_kept_);
    }

    /// Once false, it stays so for the rest of the round.
    [[nodiscard]] bool fits(std::size_t candidate) const {
        return room(candidate) > 0 && items_[candidate].cost_high <= cost_left_;
    }
    /// Adds a run if it fits and the round is not full.
    bool add(std::size_t candidate, std::string_view reason);
    void top_up(std::size_t candidate, int wanted, std::string_view reason);

    [[nodiscard]] std::vector<PlannedRun> take_runs() { return std::move(runs_); }

private:
    struct Item {
        Steps steps;
        Price price;
        /// What must be left for the run to be safe.
        double cost_high = 0;
        int repetitions = 0;
        int room = 0;
    };

    void price_items();

    const PlanRequest& request_;
    const Ledger& ledger_;
    CostModel costs_;
    std::vector<Item> items_;
    std::vector<std::size_t> by_cost_;
    std::vector<PlannedRun> runs_;
    double cost_left_ = 0;
    int runs_left_ = 0;
    /// What is kept for later rounds.
    double cost_kept_ = 0;
    int runs_kept_ = 0;
};

}  // namespace scalescout::agent::baselines
