#include <doctest/doctest.h>

#include "experiments/calibration/gate_training.hpp"
#include "experiments/calibration/machine_pairs.hpp"
#include "experiments/calibration/real_examples.hpp"
#include "experiments/calibration/scores.hpp"
#include "tests/modeler/planted_runs.hpp"

namespace scalescout::calibration {
namespace {

/// A region for each function.
Measurements file_of(const std::vector<std::pair<std::string, planted::Truth>>& regions) {
    Measurements runs;
    std::vector<Series> all;
    for (const auto& [name, truth] : regions) {
        runs = planted::measure(truth, planted::grid({planted::doubling(2, 9)}), {0.01, 2, all.size()});
        all.emplace_back(runs.series[0]).region = name;
    }
    runs.series = all;
    return runs;
}

}  // namespace

TEST_CASE("the scores are those worked out by hand") {
    const std::vector<std::vector<Miss>> sets{{{0.1, -0.1, 0.3, 0.2}}, {{0.8, 0.7, 0.9, -0.2}, {0, -0.1, 0.1, 0.2}}};
    const auto scores = scores_of(sets);
    CHECK(scores.error == doctest::Approx(0.2));
    CHECK(scores.error_ratio == doctest::Approx(1));
    CHECK(scores.coverage == doctest::Approx(0.75));
    CHECK(scores.interval_score == doctest::Approx(std::sqrt(0.4 * 7.2)));
    CHECK(scores.interval_score_ratio == doctest::Approx(scores.interval_score / 0.4));
    CHECK(scores.blunders == doctest::Approx(0.25));
}

TEST_CASE("a gate learns a planted bias, and Eigen runs it as libtorch does") {
    const auto runs = file_of({{"a", [](const Point& x) { return x[0] * (2 + std::sin(2 * std::log(x[0]))); }}});
    auto examples = random_backtests(runs, 30, Random(1));
    for (auto& example : examples) {
        const auto& leg = example.extrapolation.legs.front();
        example.truth = example.extrapolation.edge.median + leg.candidates.front() + (0.3 * leg.distance);
    }
    const TrainingSet set{examples};
    const auto trained = train_gate({&set, 1}, 200, 0);
    const modeler::Gate gate(std::span(trained.weights).first<modeler::Gate::weight_count>());
    const auto output = gate(examples.front().extrapolation.legs.front().features);
    CHECK(output.isApprox(modeler::Gate::Output::Map(trained.first_output.data()), 1e-4F));
    double error = 0;
    double bias = 0;
    for (const auto& example : examples) {
        error += std::abs(miss_of(example, gate).value);
        bias += 0.3 * example.extrapolation.legs.front().distance;
    }
    CHECK(error < 0.5 * bias);
}

TEST_CASE("pairs of machines that are alike, or not at all, set the odds") {
    const planted::Truth rising = [](const Point& x) { return 3 + x[0]; };
    const auto odds_with = [&](const planted::Truth& other) {
        const auto runs = file_of({{"old_solve", rising}, {"new_solve", other}, {"old_lonely", rising}});
        const std::vector sets(8, &runs);
        const auto likeness = learn_likeness(sets, std::regex("old|new"), Random(0));
        CHECK(likeness.pairs == 16);
        return likeness.odds;
    };
    CHECK(odds_with([&](const Point& x) { return 2 * rising(x); }).back() < 0.1);
    CHECK(odds_with([](const Point& x) { return 100 / x[0]; }).back() > 0.7);
}

}  // namespace scalescout::calibration
