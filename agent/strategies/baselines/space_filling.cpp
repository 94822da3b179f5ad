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
std::vector<std::vector<std::size_t>> shuffled_tiers(const RoundBuilder& builder) {
    const auto& study = builder.study();
    const double cap = study.budget.value_or(std::numeric_limits<double>::infinity()) /
                       (least_runs_per_parameter * static_cast<double>(study.parameters.size()));
    std::vector<std::size_t> order(builder.candidates());
    std::iota(order.begin(), order.end(), 0);
    Random(builder.request().seed).shuffle(order);
    std::vector<std::vector<std::size_t>> tiers(2);
    for (const auto candidate : order) {
        if (builder.fits(candidate)) {
            tiers[builder.cost(candidate) <= cap ? 0 : 1].push_back(candidate);
        }
    }
    return tiers;
}

/// Goes over each tier again and again. `buy` is given the points that have the fewest runs, and buys or drops all.
template <class Buy>
void sweep_tiers(RoundBuilder& builder, Buy buy) {
    for (auto& tier : shuffled_tiers(builder)) {
        for (int made = 0; !tier.empty() && !builder.full(); ++made) {
            std::vector<std::size_t> due;
            std::ranges::copy_if(tier, std::back_inserter(due),
                                 [&](auto at) { return builder.repetitions(at) <= made; });
            buy(due);
            std::erase_if(tier, [&](std::size_t candidate) { return !builder.fits(candidate); });
        }
    }
}

}  // namespace

void random_points(RoundBuilder& builder) {
    sweep_tiers(builder, [&](const std::vector<std::size_t>& due) {
        for (const auto candidate : due) {
            builder.add(candidate, "drawn at random");
        }
    });
}

void latin_hypercube(RoundBuilder& builder) {
    // Always taking the point whose values are used least gives one Latin hypercube after another on a whole grid,
    // and the nearest thing to it where costs or constraints cut the grid.
    std::vector<std::vector<int>> uses;
    for (const auto& values : builder.study().values) {
        uses.emplace_back(values.size());
    }
    const auto count = [&](std::size_t candidate, int runs) {
        for (std::size_t axis = 0; axis < uses.size(); ++axis) {
            uses[axis][builder.steps(candidate)[axis]] += runs;
        }
    };
    const auto wear = [&](std::size_t candidate) {
        int sum = 0;
        for (std::size_t axis = 0; axis < uses.size(); ++axis) {
            sum += uses[axis][builder.steps(candidate)[axis]];
        }
        return sum;
    };
    for (std::size_t candidate = 0; candidate < builder.candidates(); ++candidate) {
        count(candidate, builder.repetitions(candidate));
    }
    sweep_tiers(builder, [&](std::vector<std::size_t>& due) {
        double price = 0;
        for (const auto candidate : due) {
            price += builder.cost(candidate);
        }
        // The order is free where the whole sweep is sure to be bought.
        const bool all = builder.holds(price, due.size());
        while (!due.empty() && !builder.full()) {
            const auto next = all ? due.end() - 1 : std::ranges::min_element(due, {}, wear);
            if (builder.add(*next, "part of a Latin hypercube")) {
                count(*next, 1);
                due.erase(next);
            } else {
                std::erase_if(due, [&](std::size_t candidate) { return !builder.fits(candidate); });
            }
        }
    });
}

}  // namespace scalescout::agent::baselines
