#include <doctest/doctest.h>
#include <scalescout/fit.hpp>

#include <cmath>

#include "answers/backtest.hpp"
#include "answers/comparison.hpp"
#include "answers/overtaking.hpp"
#include "answers/questions.hpp"
#include "answers/total.hpp"
#include "base/random.hpp"

namespace scalescout::analysis {
namespace {

/// Three runs at each of p = 1, 2, 4, ..., 128, with half a percent of noise.
Measurements doubling_runs(double (*truth)(double)) {
    Random random(3);
    Measurements measurements{.parameters = {"p"}};
    auto& series = measurements.series.emplace_back();
    for (std::uint32_t point = 0; point < 8; ++point) {
        const double p = measurements.points.emplace_back(1, 1U << point)[0];
        for (int repetition = 0; repetition < 3; ++repetition) {
            series.samples.push_back({point, truth(p) * (1 + (0.005 * random.normal()))});
        }
    }
    return measurements;
}

Model doubling_model(double (*truth)(double)) {
    return fit(doubling_runs(truth)).front();
}

const Sweep whole_sweep{.point = {0}, .first = 1, .last = 4096, .whole = true};

}  // namespace

TEST_CASE("the fastest count of a/p + p is the root of a") {
    const auto answer = fastest({{doubling_model([](double p) { return (900 / p) + p; })}}, whole_sweep, 0.9);
    CHECK(answer.value == doctest::Approx(30).epsilon(0.1));
    CHECK(answer.low <= 30);
    CHECK(answer.high >= 30);
}

TEST_CASE("efficiency and time limits are met where the closed form says") {
    const Total amdahl{{doubling_model([](double p) { return 2 + (98 / p); })}};
    CHECK(largest_efficient(amdahl, whole_sweep, 0.5, Workload::fixed, 0.9).value == doctest::Approx(51).epsilon(0.06));
    const Total square{{doubling_model([](double n) { return 1 + (n * n); })}};
    const auto within = [](Extreme extreme, const std::vector<Limit>& limits) {
        return extreme_within(extreme, limits, whole_sweep, 0.9).value;
    };
    CHECK(within(Extreme::largest, {{square, 1e4}}) == doctest::Approx(100).epsilon(0.03));
    CHECK(std::isnan(within(Extreme::largest, {{square, 0.5}})));
    CHECK(within(Extreme::smallest, {{amdahl, 10}}) == 13);
    CHECK(std::isnan(within(Extreme::smallest, {{amdahl, 10}, {square, 100}})));
}

TEST_CASE("the knee of Amdahl's law is where a doubling first gains less than a tenth") {
    // (1 + 6 / p) / (1 + 3 / p) < 1.1 from p = 27 on.
    const Total amdahl{{doubling_model([](double p) { return 1 + (6 / p); })}};
    CHECK(knee_among(amdahl, whole_sweep, std::vector<double>{4, 8, 16, 32, 64}, 0.9) == 32);
    CHECK(std::isnan(knee_among(amdahl, whole_sweep, std::vector<double>{4, 8, 16}, 0.9)));
}

TEST_CASE("a slow run of a rate is as far below its mean as a fast one is above") {
    CHECK(run_low({100, 100 / 1.1, 110, 125}) == doctest::Approx(80));
}

TEST_CASE("a line overtakes a constant where they cross") {
    const auto line = doubling_model([](double p) { return 1 + p; });
    const auto constant = doubling_model([](double) { return 301.0; });
    CHECK(overtaking_point(line, constant, {128}, {1024}).value()[0] == doctest::Approx(300).epsilon(0.05));
    CHECK_FALSE(overtaking_point(constant, line, {128}, {1024}).has_value());
}

TEST_CASE("a constant factor changes the cost and not the growth") {
    const auto before = doubling_model([](double p) { return 4 + p; });
    const auto after = doubling_model([](double p) { return 3 * (4 + p); });
    const auto comparison = compare(before, after, spans_towards({{1}, {128}}, {128}), 0.1, 0.9).value();
    CHECK(comparison.cost.value == doctest::Approx(3).epsilon(0.01));
    CHECK(comparison.cost.above > 0.99);
    CHECK(comparison.growth.above < 0.05);
}

TEST_CASE("a backtest does not see the values that it holds out") {
    const auto runs = doubling_runs([](double p) { return p < 128 ? 5 + p : 2 * (5 + p); });
    const auto tests = backtest(runs, {0, 1}, [](const Measurements& kept) { return fit(kept); }, 0.9);
    const auto& point = tests.at(0).points.at(0);
    CHECK(point.error == doctest::Approx(-0.5).epsilon(0.02));
    CHECK(point.ruler_error == doctest::Approx((69.0 * 69 / 37 / 266) - 1).epsilon(0.02));
    CHECK_FALSE(point.covered.value());
}

TEST_CASE("a far backtest predicts the largest value alone, from data that ends the ratio below it") {
    const auto runs = doubling_runs([](double p) { return 5 + p; });
    const auto tests = backtest(runs, {.ratio = 16}, [](const Measurements& kept) { return fit(kept); }, 0.9);
    CHECK(tests.at(0).last_kept == 8);
    REQUIRE(tests[0].points.size() == 1);
    CHECK(tests[0].points[0].at == Point{128});
}

TEST_CASE("a condensed total predicts what the whole one does") {
    Total total;
    for (int part = 0; part < 15; ++part) {
        total.parts.push_back(doubling_model([](double p) { return 1 + (900 / p); }));
        total.parts.push_back(doubling_model([](double p) { return 2 + p; }));
    }
    const auto quick = condensed(total, whole_sweep, 0.9);
    CHECK(quick.parts.size() < total.parts.size());
    for (const double p : {1, 3, 30, 777, 4096}) {
        CHECK(quick.predict({p}, 0.9).value == doctest::Approx(total.predict({p}, 0.9).value).epsilon(0.005));
        CHECK(quick.predict({p}, 0.9).high == doctest::Approx(total.predict({p}, 0.9).high).epsilon(0.005));
    }
}

TEST_CASE("a total has its minimum where its parts balance") {
    const Total total{
        {doubling_model([](double p) { return 9e4 / p; }), doubling_model([](double p) { return 1 + p; })}};
    const auto answer = fastest(total, whole_sweep, 0.9);
    CHECK(answer.value == doctest::Approx(300).epsilon(0.05));
    CHECK(answer.low <= 300);
    CHECK(answer.high >= 300);
    CHECK(answer.high < 2 * answer.low);
    CHECK(total.predict({300}, 0.9).value == doctest::Approx(601).epsilon(0.02));
}

}  // namespace scalescout::analysis
