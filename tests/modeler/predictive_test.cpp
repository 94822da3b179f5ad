#include <doctest/doctest.h>

#include "answers/total.hpp"
#include "modeler/predictive/belief.hpp"
#include "tests/modeler/planted_runs.hpp"

namespace scalescout::planted {
namespace {

/// A line on log-log paper whose slope walks at random, as no formula does.
Truth random_walk(Random random) {
    std::vector<double> levels{0};
    for (double slope = random.uniform(-1, 1.5); levels.size() < 12; slope += 0.15 * random.normal()) {
        levels.push_back(levels.back() + (slope * std::log(2)) + (0.03 * random.normal()));
    }
    return
        [levels](const Point& x) { return std::exp(levels[static_cast<std::size_t>(std::lround(std::log2(x[0])))]); };
}

double share_held(const std::function<Truth(Random)>& family, const Noise& noise, double level) {
    constexpr int cases = 200;
    int held = 0;
    for (std::uint64_t seed = 0; seed < cases; ++seed) {
        const auto truth = family(Random(seed + 1000));
        const auto prediction =
            model_of(truth, {doubling(2, 7)}, {noise.deviation, noise.repetitions, seed}).predict({512}, level);
        held += prediction.low <= truth({512}) && truth({512}) <= prediction.high ? 1 : 0;
    }
    return 1.0 * held / cases;
}

}  // namespace

TEST_CASE("off the normal form, intervals hold about as often as they say: not much less, and not much more") {
    const double wide = share_held(random_walk, {0.005, 3}, 0.9);
    CHECK(wide >= 0.84);
    CHECK(wide <= 0.98);
    const double narrow = share_held(random_walk, {0.005, 3}, 0.5);
    CHECK(narrow >= 0.38);
    CHECK(narrow <= 0.72);
}

TEST_CASE("in normal form, intervals hold the truth and are not padded") {
    const auto family = [](Random random) -> Truth {
        return [power = std::ceil(6 * random.uniform()) / 2, constant = 100 * random.uniform()](const Point& x) {
            return constant + std::pow(x[0], power);
        };
    };
    CHECK(share_held(family, {0.04, 3}, 0.9) >= 0.87);
    // They are set for real codes, so here they hold more often than they say, but not always.
    CHECK(share_held(family, {0.04, 3}, 0.2) <= 0.7);
}

TEST_CASE("predictions, beliefs and drawn curves have one distribution") {
    const auto model = model_of(random_walk(Random(4)), {doubling(2, 7)});
    const std::vector<Point> points{{50}, {1024}};
    const auto belief = modeler::belief_at(model, points);
    constexpr std::size_t draws = 4000;
    const auto curves = analysis::Total{{model}}.draw(points, draws);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const auto prediction = model.predict(points[index]);
        CHECK(std::exp(belief.marginals[index].quantile(0.95)) == doctest::Approx(prediction.high));
        double below = 0;
        for (std::size_t draw = 0; draw < draws; ++draw) {
            below += curves[(draw * points.size()) + index] < prediction.low ? 1.0 / draws : 0;
        }
        CHECK(std::abs(below - 0.05) < 0.012);
    }
}

TEST_CASE("one late step in a flat series is no exponential") {
    for (const double step : {2, 3, 5}) {
        const auto model =
            model_of([&](const Point& x) { return x[0] < 16 ? 10 : 10 * step; }, {doubling(1, 5)}, {0.01});
        const auto prediction = model.predict({32});
        CHECK(prediction.value >= 10 * step);
        CHECK(prediction.value <= 16 * step * step);
        CHECK(prediction.low <= 10 * step);
    }
}

TEST_CASE("a formula with no finite value says so, and an overflow is infinite") {
    const auto divided = model_of([](const Point& x) { return 1 + (100 / x[0]); }, {doubling(2, 5)});
    CHECK(std::isinf(divided.predict({0}).value));
    CHECK_FALSE(note(divided, "no_finite_value", {{0}}).empty());
    const auto doubled = model_of([](const Point& x) { return 1e-6 * std::exp2(x[0]); }, {{10, 12, 14, 16, 18, 20}});
    CHECK(std::isinf(doubled.predict({24576}).value));
}

TEST_CASE("the formula is positive beyond the data, has its own misfit, and mostly stays near the prediction") {
    int near = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const auto truth = random_walk(Random(seed));
        const auto model = model_of(truth, {doubling(2, 7)});
        CHECK(model.formula(Point{1e9}) > 0);
        near += std::abs(std::log(model.formula(Point{256}) / model.predict({256}).value)) < std::log(1.4) ? 1 : 0;
        if (model.regimes.empty() && model.suspects.empty() && note(model, "odd_run").empty()) {
            double misfit = 0;
            for (const double p : doubling(2, 7)) {
                const double own = model.formula(Point{p});
                misfit += 2 * std::abs(own - truth({p})) / (own + truth({p})) / 7;
            }
            CHECK(model.fit_error == doctest::Approx(misfit));
        }
    }
    CHECK(near >= 36);
}

}  // namespace scalescout::planted
