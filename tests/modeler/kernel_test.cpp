#include <doctest/doctest.h>

#include <Eigen/Cholesky>

#include "modeler/data/repetitions.hpp"
#include "modeler/predictive/marginal.hpp"
#include "modeler/search/formulas.hpp"
#include "modeler/search/sweep.hpp"
#include "tests/modeler/planted_runs.hpp"

namespace scalescout::modeler {

TEST_CASE("the vector kernel gives the evidence of plain QR for every factor and number of terms") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const auto runs = planted::measure([](const Point& x) { return 30 + (x[0] * x[1]) + x[1]; },
                                           planted::grid({planted::doubling(2, 5), {3, 5, 9, 20}}), {0.05, 2, seed});
        const auto observations = observe(runs, runs.series[0]).observations;
        const auto likelihood = independent_errors(observations, 0.03);
        Hypothesis hypothesis;
        const auto first = only(hypothesis.add_slot({.number = 1, .axis = 0}));
        const auto second = only(hypothesis.add_slot({.number = 1, .axis = 1}));
        const auto third = only(hypothesis.add_slot({.number = -1.7, .axis = 0}));
        const std::array<int, 5> terms{first | second, 0, second, first, second | third};
        for (const int term : std::span(terms).first(1 + (seed / 2))) {
            hypothesis.add_term(static_cast<SlotSet>(term));
        }

        const std::size_t slot = seed % 2;
        const auto table = *factor_table(normal_form, observations.axes[slot]);
        Lanes scores{};
        Sweeper(observations, likelihood).sweep(hypothesis, slot, table, scores);
        for (std::size_t lane = 0; lane < table.choices.size(); ++lane) {
            hypothesis.slots[slot].set(table.choices[lane].shape);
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

TEST_CASE("the small Cholesky factor and its solve are Eigen's") {
    Random random(5);
    const Eigen::MatrixXd root = Eigen::MatrixXd::NullaryExpr(6, 9, [&] { return random.normal(); });
    Eigen::MatrixXd lower = root * root.transpose();
    const Eigen::VectorXd expected = lower.llt().matrixL().solve(root.col(0));
    Eigen::VectorXd found = root.col(0);
    cholesky(lower);
    solve_lower(lower, found);
    CHECK(found.isApprox(expected, 1e-10));
}

TEST_CASE("Student's t with four degrees of freedom matches the tables") {
    CHECK(student_quantile(0.975) == doctest::Approx(2.776445));
    CHECK(student_quantile(0.005) == doctest::Approx(-4.604095));
    CHECK(student_below(1.533206) == doctest::Approx(0.9));
    CHECK(student_quantile(student_below(-500)) == doctest::Approx(-500));
    const Marginal skewed{.median = 1, .lower = 0.1, .upper = 0.5};
    CHECK(skewed.quantile(0.05) == doctest::Approx(0.9));
    CHECK(skewed.below(1.5) == doctest::Approx(0.95));
}

}  // namespace scalescout::modeler
