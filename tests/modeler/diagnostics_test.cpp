#include <doctest/doctest.h>

#include "tests/modeler/planted_runs.hpp"

namespace scalescout::planted {

TEST_CASE("good data near the target gets no warning") {
    const auto model = model_of([](const Point& x) { return 3 + x[0]; }, {doubling(1, 8)}, {0.005, 3});
    CHECK(model.diagnose({{256}}).empty());
    CHECK(note(model, "far_outside", {{1e6}}).starts_with("p=1000000 lies far outside the measured 1 to 128"));
}

TEST_CASE("few values give a warning and a wider interval") {
    const Truth truth = [](const Point& x) { return 3 + x[0]; };
    const auto few = model_of(truth, {{16, 32, 64}}, {0.02, 2});
    CHECK(note(few, "few_values").starts_with("p has only 3 values"));
    CHECK(few.predict({256}).high > 1.1 * model_of(truth, {doubling(1, 7)}, {0.02, 2}).predict({256}).high);
    CHECK(note(model_of(truth, {doubling(1, 5), {0}}), "few_values").starts_with("n is constant"));
}

TEST_CASE("parameters that were only varied together are named") {
    const auto runs = measure([](const Point& x) { return x[1]; }, {{1, 10}, {2, 20}, {4, 40}, {8, 80}, {16, 160}});
    CHECK(note(fit(runs).front(), "varied_together").starts_with("p and n were only varied together"));
}

TEST_CASE("a narrow range leaves the exponent unsettled, with runners-up whose probabilities sum to 1") {
    const auto model = model_of([](const Point& x) { return 100 + (x[0] * x[0]); }, {{10, 11, 12, 13, 14}}, {0.03, 2});
    CHECK(note(model, "unsettled").starts_with("the runs also fit"));
    double total = 0;
    for (const auto& alternative : model.alternatives()) {
        CHECK(alternative.probability < 0.5);
        total += alternative.probability;
    }
    CHECK(total == doctest::Approx(1));
}

TEST_CASE("noise that hides the trend is named") {
    CHECK_FALSE(
        note(model_of([](const Point& x) { return 100 + x[0]; }, {{1, 2, 3, 4, 5}}, {0.2, 4}), "noise_hides_trend")
            .empty());
}

}  // namespace scalescout::planted
