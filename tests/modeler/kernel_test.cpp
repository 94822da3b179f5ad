#include <doctest/doctest.h>

#include "modeler/mixture.hpp"
#include "modeler/numeric/least_squares.hpp"
#include "modeler/sweep.hpp"
#include "tests/modeler/planted_runs.hpp"

namespace scalescout::modeler {

TEST_CASE("the vector kernel gives the evidence of plain QR for every factor") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const auto runs = planted::measure([](const Point& x) { return 30 + (x[0] * x[1]) + x[1]; },
                                           planted::grid({planted::doubling(2, 5), {3, 5, 9, 20}}), {0.05, 2, seed});
        std::vector<Suspect> suspects;
        const auto observations = observe(runs, runs.series[0], {}, suspects);
        const auto likelihood = independent_errors(observations, 0.03);
        Hypothesis hypothesis;
        const auto first = only(hypothesis.add_slot({.ticks = ticks_per_unit, .axis = 0}));
        const auto second = only(hypothesis.add_slot({.ticks = ticks_per_unit, .axis = 1}));
        hypothesis.add_term(0);
        hypothesis.add_term(first | second);
        hypothesis.add_term(second);

        const std::size_t slot = seed % 2;
        const auto table = factor_table(Family::normal_form, observations.axes[slot], slot);
        Lanes scores{};
        Sweeper(observations, likelihood).sweep(hypothesis, slot, table, scores);
        for (std::size_t lane = 0; std::isfinite(table.log_priors[lane]); ++lane) {
            hypothesis.slots[slot] = table.factors[lane];
            const auto solution = solve(term_values(hypothesis, observations), observations);
            REQUIRE(solution);
            CHECK(scores[lane] == doctest::Approx(log_evidence(hypothesis, *solution, likelihood, true)).epsilon(1e-6));
        }
    }
}

TEST_CASE("least squares gives the textbook line") {
    Eigen::MatrixXd system(4, 3);
    system << 1, 1, 6, 1, 2, 5, 1, 3, 7, 1, 4, 10;
    const auto solution = solve(system);
    REQUIRE(solution);
    CHECK(solution->coefficients[0] == doctest::Approx(3.5));
    CHECK(solution->coefficients[1] == doctest::Approx(1.4));
    CHECK(solution->squares == doctest::Approx(4.2));
}

TEST_CASE("quantiles match the tables") {
    CHECK(normal_quantile(0.95) == doctest::Approx(1.644854).epsilon(1e-4));
    CHECK(1.644854 * student_widening(1.644854, 5) == doctest::Approx(2.015).epsilon(0.01));
    const std::array<Bell, 2> apart{
        {{.weight = 0.5, .mean = 0, .deviation = 1}, {.weight = 0.5, .mean = 99, .deviation = 2}}};
    CHECK(quantile(apart, 0.75) == doctest::Approx(99).epsilon(1e-4));
}

}  // namespace scalescout::modeler
