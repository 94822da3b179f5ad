#include <algorithm>
#include <limits>
#include <numeric>

#include "agent/strategies/baselines/rules.hpp"
#include "base/random.hpp"

namespace scalescout::agent::baselines {
namespace {

/// A blind draw would often spend a small budget on one run. So no run may cost more than would leave this many runs
/// per parameter, until nothing cheaper is left.
constexpr double least_runs_per_parameter = 5;

/// The candidates that fit, in random order: first those under the cap on one run's cost, then the rest.
std::vector<std::vector<std::size_t>> shuffled_tiers(const Basket& basket) {
    const auto& study = basket.study();
    const double cap = study.budget.value_or(std::numeric_limits<double>::infinity()) /
                       (least_runs_per_parameter * static_cast<double>(study.parameters.size()));
    std::vector<std::size_t> order(basket.candidates());
    std::iota(order.begin(), order.end(), 0);
    Random(basket.request().seed).shuffle(order);
    std::vector<std::vector<std::size_t>> tiers(2);
    for (const auto candidate : order) {
        if (basket.fits(candidate)) {
            tiers[basket.cost(candidate) <= cap ? 0 : 1].push_back(candidate);
        }
    }
    return tiers;
}

/// Goes over each tier again and again. `buy` is given the points that have the fewest runs, and buys or drops all.
template <class Buy>
void sweep_tiers(Basket& basket, Buy buy) {
    for (auto& tier : shuffled_tiers(basket)) {
        for (int made = 0; !tier.empty() && !basket.full(); ++made) {
            std::vector<std::size_t> due;
            std::ranges::copy_if(tier, std::back_inserter(due),
                                 [&](auto at) { return basket.repetitions(at) <= made; });
            buy(due);
            std::erase_if(tier, [&](std::size_t candidate) { return !basket.fits(candidate); });
        }
    }
}

}  // namespace

void random_points(Basket& basket) {
    sweep_tiers(basket, [&](const std::vector<std::size_t>& due) {
        for (const auto candidate : due) {
            basket.add(candidate, "drawn at random");
        }
    });
}

void latin_hypercube(Basket& basket) {
    // Always taking the point whose values are used least gives one Latin hypercube after another on a whole grid,
    // and the nearest thing to it where costs or constraints cut the grid.
    std::vector<std::vector<int>> uses;
    for (const auto& values : basket.study().values) {
        uses.emplace_back(values.size());
    }
    const auto count = [&](std::size_t candidate, int runs) {
        for (std::size_t axis = 0; axis < uses.size(); ++axis) {
            uses[axis][basket.steps(candidate)[axis]] += runs;
        }
    };
    const auto wear = [&](std::size_t candidate) {
        int sum = 0;
        for (std::size_t axis = 0; axis < uses.size(); ++axis) {
            sum += uses[axis][basket.steps(candidate)[axis]];
        }
        return sum;
    };
    for (std::size_t candidate = 0; candidate < basket.candidates(); ++candidate) {
        count(candidate, basket.repetitions(candidate));
    }
    sweep_tiers(basket, [&](std::vector<std::size_t>& due) {
        double price = 0;
        for (const auto candidate : due) {
            price += basket.cost(candidate);
        }
        // The order is free where the whole sweep is sure to be bought.
        const bool all = basket.holds(price, due.size());
        while (!due.empty() && !basket.full()) {
            const auto next = all ? due.end() - 1 : std::ranges::min_element(due, {}, wear);
            if (basket.add(*next, "part of a Latin hypercube")) {
                count(*next, 1);
                due.erase(next);
            } else {
                std::erase_if(due, [&](std::size_t candidate) { return !basket.fits(candidate); });
            }
        }
    });
}

}  // namespace scalescout::agent::baselines
