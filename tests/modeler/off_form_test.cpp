#include <doctest/doctest.h>

#include "tests/modeler/planted_runs.hpp"

namespace scalescout::planted {

TEST_CASE("strong scaling with an overhead turns upward beyond the data") {
    const Truth truth = [](const Point& x) { return 4 + (500 / x[0]) + (3 * std::log2(x[0])); };
    CHECK(text_of(model_of(truth, {doubling(1, 8)})) == "4 + 500 / p + 3 * log2(p)");
    CHECK(error_at(model_of(truth, {doubling(1, 8)}, {0.01, 4}), truth, {512}) < 0.06);
}

TEST_CASE("two terms in one parameter are found") {
    const Truth truth = [](const Point& x) { return x[0] + (0.004 * x[0] * x[0]); };
    CHECK(error_at(model_of(truth, {doubling(4, 9)}, {0.01, 3}), truth, {4096}) < 0.05);
}

TEST_CASE("an exponent between the grid's is found where the data is good enough to show it") {
    const Truth truth = [](const Point& x) { return 2 + std::pow(x[0], 1.87); };
    CHECK(error_at(model_of(truth, {doubling(1, 9)}, {0.001, 3}), truth, {4096}) < 0.01);
}

TEST_CASE("exponential growth is found from zero on") {
    const auto model = model_of([](const Point& x) { return 3 + (0.2 * std::exp2(x[0])); }, {{0, 2, 4, 6, 8, 10, 12}});
    CHECK(text_of(model) == "3 + 0.2 * 2^p");
}

TEST_CASE("a line may have a negative intercept, but a predicted time is never negative") {
    const Truth truth = [](const Point& x) { return (5 * x[0]) - 60; };
    const auto model = model_of(truth, {doubling(16, 6)}, {0.01, 3});
    CHECK(error_at(model, truth, {2048}) < 0.05);
    CHECK(model.predict({1}).low >= 0);
}

TEST_CASE("a noisy constant is not read as growth") {
    int flat = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const auto model = model_of([](const Point&) { return 8; }, {doubling(2, 6)}, {0.08, 3, seed});
        flat += std::abs(model.predict({256}).value - 8) < 0.8 ? 1 : 0;
    }
    CHECK(flat >= 27);
}

TEST_CASE("a user's term is kept where it fits, and only there") {
    const Truth odd = [](const Point& x) { return x[1] * x[1] / (x[0] + 7); };
    const FitOptions options{
        .terms = {{"n^2/(p+7)", [&](std::span<const double> x) { return odd({x.begin(), x.end()}); }}}};
    const auto points = grid({doubling(1, 5), doubling(10, 5)});
    const auto text = [&](const Truth& truth) { return text_of(fit(measure(truth, points, {0.01, 2}), options)[0]); };
    CHECK(text([&](const Point& x) { return 20 + odd(x); }).find("n^2/(p+7)") != std::string::npos);
    CHECK(text([](const Point& x) { return 20 + x[1]; }).find("p+7") == std::string::npos);
}

TEST_CASE("changes of regime are placed, and the last regime predicts") {
    const Truth once = [](const Point& x) { return x[0] < 100 ? x[0] * x[0] : 20 * x[0]; };
    const auto model = model_of(once, {doubling(2, 11)}, {0.01, 3});
    REQUIRE(model.regimes.size() == 2);
    CHECK(model.regimes[0].last == 64);
    CHECK(error_at(model, once, {16384}) < 0.04);
    CHECK(error_at(model, once, {12}) < 0.04);

    const Truth twice = [](const Point& x) { return x[0] * (x[0] < 40 ? 1 : (x[0] < 1500 ? 3 : 10)); };
    const auto stepped = model_of(twice, {doubling(2, 15)}, {0.01, 3});
    REQUIRE(stepped.regimes.size() == 3);
    CHECK(stepped.regimes[2].first == 2048);
}

TEST_CASE("a known change of regime is used even where the data would not show it") {
    const Truth truth = [](const Point& x) { return x[0] <= 16 ? 10 : 10.3; };
    const auto model = fit(measure(truth, grid({doubling(1, 9)}), {0.03, 2}), {.changes = {{0, 16}}}).front();
    REQUIRE(model.regimes.size() == 2);
    CHECK(model.regimes[1].first == 32);
}

TEST_CASE("a disturbed run is named and does not bend the model") {
    const Truth truth = [](const Point& x) { return 5 + x[0]; };
    for (const int repetitions : {1, 2, 4}) {
        CAPTURE(repetitions);
        auto runs = measure(truth, grid({doubling(2, 9)}), {0.01, repetitions});
        auto& disturbed = runs.series[0].samples[static_cast<std::size_t>(6) * repetitions];
        disturbed.value *= 3;
        const auto model = fit(runs).front();
        REQUIRE(model.suspects.size() == 1);
        CHECK(model.suspects[0].sample.line == disturbed.line);
        CHECK(error_at(model, truth, {2048}) < 0.03);
    }
}

TEST_CASE("intervals widen with distance and with misfit") {
    const auto width = [](const Model& model, double at) {
        return std::log(model.predict({at}).high / model.predict({at}).low);
    };
    const auto clean = model_of([](const Point& x) { return x[0]; }, {doubling(2, 9)}, {0.01, 3});
    const auto wavy = model_of([](const Point& x) { return x[0] * (1 + (0.2 * std::sin(3 * std::log(x[0])))); },
                               {doubling(2, 9)}, {0.01, 3});
    CHECK(width(clean, 65536) > 2 * width(clean, 1024));
    CHECK(width(wavy, 2048) > 3 * width(clean, 2048));
}

}  // namespace scalescout::planted
