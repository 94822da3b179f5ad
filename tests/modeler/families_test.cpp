#include <doctest/doctest.h>

#include "modeler/families/family.hpp"
#include "tests/modeler/planted_runs.hpp"

namespace scalescout::planted {

TEST_CASE("the priors of every family sum to about 1, and its factors have the values that it describes") {
    const std::vector<double> values{1, 2, 4, 6, 8, 12};
    for (const auto& family : modeler::families()) {
        const auto choices = family.choices(values);
        CHECK(choices.size() <= modeler::most_choices);
        double total = 0;
        for (const auto& [shape, prior, width] : choices) {
            total += prior;
            if (const auto text = family.describe(shape, "x"); std::holds_alternative<Factor>(text)) {
                CHECK(std::get<Factor>(text)(5) == doctest::Approx(family.value(shape, 5, std::log(5))));
            }
        }
        CHECK(total == doctest::Approx(1).epsilon(0.2));
    }
}

TEST_CASE("exponentials of any base and high powers are found") {
    const std::vector<double> values{1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (const double base : {1.7, 3.0, 8.0, 23.0}) {
        const Truth truth = [&](const Point& x) { return 0.5 + (0.02 * std::pow(base, x[0])); };
        CHECK(error_at(model_of(truth, {values}), truth, {11}) < 0.01);
    }
    for (const double power : {4.5, 6.0, 7.25}) {
        const Truth truth = [&](const Point& x) { return 3.7 * std::pow(x[0], power); };
        CHECK(error_at(model_of(truth, {values}), truth, {40}) < 0.001);
    }
}

TEST_CASE("a plateau is found, and shown as an expression") {
    const Truth truth = [](const Point& x) { return 600 / std::min(x[0], 12.0); };
    const auto model = model_of(truth, {doubling(1, 8)}, {0.005, 3});
    CHECK(text_of(model).find("1 / min(p, 1") != std::string::npos);
    CHECK(model.formula(Point{512}) == doctest::Approx(50).epsilon(0.02));
}

TEST_CASE("two powers of one parameter are found in a grid") {
    const Truth truth = [](const Point& x) { return 30 + (x[0] * x[1]) + (0.002 * x[0] * x[1] * x[1]); };
    const auto model = model_of(truth, {doubling(1, 4), doubling(32, 7)}, {0.01, 2});
    CHECK(model.formula(Point{2, 8192}) == doctest::Approx(truth({2, 8192})).epsilon(0.05));
}

TEST_CASE("a knee in a ratio is placed among disturbed runs") {
    const Truth truth = [](const Point& x) { return (5 + (0.01 * x[1] / x[0])) * (x[1] / x[0] > 3000 ? 1.8 : 1); };
    Random random(8);
    std::vector<Point> points(400);
    std::ranges::generate(points, [&] { return Point{random.log_uniform(2, 1000), random.log_uniform(1e4, 1e7)}; });
    auto runs = measure(truth, points, {0.03});
    for (std::size_t index = 0; index < points.size(); index += 50) {
        runs.series[0].samples[index].value *= 3;
    }
    const auto model = fit(runs).front();
    CHECK(text_of(model).find("(n / p > 3000)") != std::string::npos);
    CHECK(std::ranges::count_if(model.suspects, [](const Suspect& one) { return one.sample.line % 50 == 2; }) == 8);
    // Among 400 runs, one is three deviations off by chance.
    CHECK(model.suspects.size() <= 9);
    CHECK(error_at(model, truth, {100, 2.7e5}) < 0.03);
    CHECK(error_at(model, truth, {100, 3.3e5}) < 0.03);
}

TEST_CASE("a rate that peaks turns down again") {
    const Truth universal = [](const Point& x) {
        return 90 * x[0] / (1 + (0.03 * (x[0] - 1)) + (1e-4 * x[0] * (x[0] - 1)));
    };
    auto runs = measure(universal, grid({{1, 4, 18, 36, 72, 108, 144, 216}}), {0.005, 4});
    runs.series[0].metric = "throughput";
    CHECK(error_at(fit(runs).front(), universal, {400}) < 0.05);
}

}  // namespace scalescout::planted
