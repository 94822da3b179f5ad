#include <doctest/doctest.h>

#include "tests/modeler/planted_runs.hpp"

namespace scalescout::planted {

TEST_CASE("exact data gives its formula, however often it is repeated") {
    const std::vector<std::pair<Truth, std::string>> cases{
        {[](const Point& x) { return 3.2 + (0.04 * x[1] * std::log2(x[0])); }, "3.2 + 0.04 * log2(p) * n"},
        {[](const Point& x) { return 5 + (2 * x[0]) + (0.01 * x[1] * x[1]); }, "5 + 2 * p + 0.01 * n^2"},
        {[](const Point& x) { return 7 + (3 * x[1] / x[0]); }, "7 + 3 * n / p"},
        {[](const Point& x) { return 9 + (0.5 * std::pow(x[1], 1.5)); }, "9 + 0.5 * n^(3/2)"},
        {[](const Point& x) { return 2 + (3 * std::log2(x[0])) + (2 * x[1] / x[0]); }, "2 + 3 * log2(p) + 2 * n / p"},
        {[](const Point&) { return 4.25; }, "4.25"}};
    for (const auto& [truth, formula] : cases) {
        for (const int repetitions : {1, 2, 5}) {
            for (const double first : {1, 2}) {
                const auto model = model_of(truth, {doubling(first, 5), {10, 20, 30, 40, 50}}, {0, repetitions});
                CHECK(text_of(model) == formula);
            }
        }
    }
}

TEST_CASE("a falling term is found without a flag") {
    const auto model = model_of([](const Point& x) { return 3 + (100 / x[0]); }, {doubling(1, 5)});
    CHECK(model.predict({64}).value == doctest::Approx(3 + (100.0 / 64)).epsilon(1e-3));
}

TEST_CASE("six parameters are fitted from scattered single runs") {
    const Truth truth = [](const Point& x) { return 50 + (x[0] * x[1]) + (0.5 * x[2] * x[2]) + (300 * x[3] / x[4]); };
    Random random(3);
    std::vector<Point> points(90, Point(6));
    for (auto& point : points) {
        std::ranges::generate(point, [&] { return std::exp2(1 + (5 * random.uniform())); });
    }
    const auto model = fit(measure(truth, points, {.deviation = 0.01})).front();
    CHECK(error_at(model, truth, {128, 128, 128, 128, 8, 128}) < 0.05);
}

TEST_CASE("zeros and negative values are ordinary data") {
    CHECK(model_of([](const Point&) { return 0; }, {doubling(1, 5)}).predict({100}).value == 0);
    CHECK(text_of(model_of([](const Point& x) { return 1 + (2 * x[0]); }, {{0, 1, 2, 3, 4, 5}})) == "1 + 2 * p");
    const auto crossing = model_of([](const Point& x) { return 10 - (3 * x[0]); }, {{1, 2, 3, 4, 5, 6}});
    CHECK(crossing.predict({10}).value == doctest::Approx(-20).epsilon(0.01));
    const auto from_zero = model_of([](const Point& x) { return 4 * std::log2(x[0]); }, {doubling(1, 6)});
    CHECK(from_zero.predict({256}).value == doctest::Approx(32).epsilon(0.01));
}

TEST_CASE("any small heap of values gives ordered, finite predictions") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        std::vector<std::vector<double>> axes(1 + (seed % 2));
        for (auto& axis : axes) {
            axis = doubling(1, 1 + static_cast<int>(random.bits() % (axes.size() == 1 ? 8 : 3)));
            axis[0] = seed % 5 == 0 ? 0 : 1;
        }
        const double shift = seed % 7 == 0 ? 1 : 0;
        const auto model = model_of([&](const Point&) { return std::exp(3 * random.normal()) - shift; }, axes);
        REQUIRE(model.error.empty());
        for (const double value : {0.5, 3.0, 100.0}) {
            const auto prediction = model.predict(Point(axes.size(), value));
            CHECK(std::isfinite(prediction.low + prediction.run_high));
            CHECK(std::ranges::is_sorted(
                std::array{prediction.low, prediction.value, prediction.high, prediction.run_high}));
            CHECK((shift > 0 || prediction.low >= 0));
        }
    }
}

TEST_CASE("bad points and levels are refused") {
    const Truth line = [](const Point& x) { return x[0]; };
    CHECK_THROWS_AS((void)model_of(line, {{-1, 1, 2}}), InputError);
    const auto model = model_of(line, {doubling(1, 5)});
    CHECK_THROWS_AS((void)model.predict({1, 2}), InputError);
    CHECK_THROWS_AS((void)model.predict({NAN}), InputError);
    CHECK_THROWS_AS((void)model.predict({1}, 1.5), InputError);
}

}  // namespace scalescout::planted
