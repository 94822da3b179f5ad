#include "runner/allowance.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "base/random.hpp"

namespace scalescout::runner {

TEST_CASE("runs of unknown cost get equal shares of the budget") {
    const std::vector<Demand> demands{{1, 0, 0, INFINITY}, {4, 0, 0, INFINITY}};
    CHECK(allowances(demands, {.left = 80}) == std::vector<double>{40, 10});
}

TEST_CASE("a run that does not fit waits for money to come back, and takes its chance if none will") {
    const std::vector<Demand> demands{{1, 8, 12, 50}};
    CHECK(allowances(demands, {.left = 10, .more_to_come = true}).front() == 0);
    CHECK(allowances(demands, {.left = 10}).front() == 10);
    CHECK(allowances(demands, {.left = 7}).front() == 7);
    CHECK(allowances(demands, {.left = 6}).front() == 0);
    CHECK(allowances(demands, {.left = 1000}).front() == 50);
}

TEST_CASE("a run that keeps its marks starts with all that is left, or with a good part of its time") {
    const std::vector<Demand> demands{{1, 10, 10, 10, true}};
    CHECK(allowances(demands, {.left = 10, .more_to_come = true}).front() == 10);
    CHECK(allowances(demands, {.left = 6, .more_to_come = true}).front() == 0);
    CHECK(allowances(demands, {.left = 6}).front() == 6);
    CHECK(allowances(demands, {.left = 1}).front() == 0);
}

TEST_CASE("the budget holds even if every run uses all of its time") {
    Random random(3);
    int started = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::vector<Demand> demands(1 + random.below(8));
        for (auto& demand : demands) {
            const double expected = random.below(4) == 0 ? 0 : random.log_uniform(0.1, 100);
            demand = {random.log_uniform(1, 64), expected, 1.5 * expected, random.log_uniform(1, 1000)};
        }
        const BudgetLeft budget{random.log_uniform(1, 1e5) - 5, random.uniform(0, 3), random.below(2) == 0};
        const auto seconds = allowances(demands, budget);
        double worst = 0;
        for (std::size_t index = 0; index < demands.size(); ++index) {
            REQUIRE(seconds[index] <= demands[index].generous * (1 + 1e-12));
            worst += seconds[index] != 0 ? demands[index].cores * (seconds[index] + budget.startup_seconds) : 0;
            started += seconds[index] > 0 ? 1 : 0;
        }
        REQUIRE(worst <= std::max(*budget.left, 0.0) * (1 + 1e-12));
    }
    CHECK(started > 2000);
}

}  // namespace scalescout::runner
