#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "agent/catalog.hpp"
#include "agent/play.hpp"
#include "agent/state/cost_model.hpp"
#include "synth/case.hpp"

namespace scalescout::agent {
namespace {

/// n = 1, 2, 4 to 1024, with the target at 4096.
Study doublings(double budget) {
    Study study{.parameters = {"n"}, .values = {{}}, .targets = {{4096}}, .budget = budget, .max_repetitions = 2};
    for (int power = 0; power <= 10; ++power) {
        study.values[0].push_back(std::ldexp(1, power));
    }
    study.candidates = synth::grid_of(study.values);
    return study;
}

/// A run takes as many seconds as its first parameter says.
Played play_linear(const Study& study, const Strategy& strategy) {
    const auto measure = [&](std::size_t candidate, std::size_t) { return study.candidates[candidate].point[0]; };
    return play(study, strategy, measure, {.rounds = 8});
}

std::vector<Point> path_of(const Played& played) {
    std::vector<Point> path(played.measured.runs.size());
    std::ranges::transform(played.measured.runs, path.begin(),
                           [&](const Run& run) { return played.measured.points[run.point]; });
    return path;
}

/// Runs at n = 1, 2, 4 and 8 that took n^2 seconds.
Measurements quadratic_log() {
    Measurements log{.parameters = {"n"}, .points = {{1}, {2}, {4}, {8}}, .series = {{}}};
    for (std::uint32_t index = 0; index < 4; ++index) {
        log.series[0].samples.push_back({index, std::pow(log.points[index][0], 2), index});
        log.runs.push_back({.point = index});
    }
    return log;
}

std::vector<Price> prices_of(const Study& study, const Measurements& log) {
    return CostModel({.study = study, .measured = log}, make_ledger(study, log)).forecast(study.candidates).prices;
}

}  // namespace

TEST_CASE("the cost model follows a planted power law, and doubts more the farther it reaches") {
    const auto prices = prices_of(doublings(1e4), quadratic_log());
    CHECK(prices[4].cost == doctest::Approx(256).epsilon(0.15));
    for (std::size_t step = 4; step < prices.size(); ++step) {
        CHECK(prices[step].doubt > prices[step - 1].doubt);
        CHECK(std::abs(std::log(prices[step].cost / std::pow(4, step))) < 2 * prices[step].doubt);
    }
}

TEST_CASE("a price is the cores times the guessed seconds and the start-up, until a run is timed") {
    auto study = doublings(1e4);
    study.startup_seconds = 7;
    study.expected_seconds = [](const Point& point) { return 3 * point[0]; };
    for (auto& candidate : study.candidates) {
        candidate.cores = candidate.point[0];
    }
    const Measurements nothing{.parameters = {"n"}};
    const CostModel costs({.study = study, .measured = nothing}, make_ledger(study, nothing));
    const auto price = costs.forecast(study.candidates).prices[3];
    CHECK(price.cost == doctest::Approx(8 * ((3 * 8) + 7)));
    CHECK(costs.core_shares()[0] == doctest::Approx(1));
    CHECK(costs.priced({}, price).expected_cost == price.cost);
    CHECK_FALSE(costs.priced({}, price).seconds_high);
}

TEST_CASE("without a guess or a run, the cost model promises no cost") {
    const auto study = doublings(1e4);
    const Measurements nothing{.parameters = {"n"}};
    const CostModel costs({.study = study, .measured = nothing}, make_ledger(study, nothing));
    CHECK_FALSE(costs.priced({}, costs.forecast(study.candidates).prices[0]).expected_cost);
}

TEST_CASE("a timeout is a lower bound on the cost, there and beyond") {
    auto log = quadratic_log();
    log.points.push_back({16});
    log.runs.push_back({.point = 4, .status = Status::timeout, .elapsed = 2000});
    const auto prices = prices_of(doublings(1e5), log);
    CHECK(prices[4].cost > 2000);
    CHECK(prices[5].cost > prices[4].cost);
}

TEST_CASE("runs correct a guess that is ten times off") {
    auto study = doublings(1e4);
    study.expected_seconds = [](const Point& point) { return 10 * point[0] * point[0]; };
    CHECK(prices_of(study, {})[5].cost == doctest::Approx(10240));
    CHECK(prices_of(study, quadratic_log())[5].cost == doctest::Approx(1024).epsilon(0.1));
}

TEST_CASE("a guess that is ten times too high does not keep a study from starting, but a hopeless one does") {
    auto study = doublings(4);
    study.expected_seconds = [](const Point& point) { return 10 * point[0]; };
    CHECK(play_linear(study, *make_strategy("agent")).answer);
    study.expected_seconds = [](const Point& point) { return 1000 * point[0]; };
    CHECK(play_linear(study, *make_strategy("agent")).runs == 0);
}

TEST_CASE("the agent does not gamble on its second run, so a cubic cost leaves it a model") {
    Study study{.parameters = {"side"}, .values = {{}}, .targets = {{30}}, .budget = 12};
    for (int side = 4; side <= 30; ++side) {
        study.values[0].push_back(side);
    }
    study.candidates = synth::grid_of(study.values);
    const auto seconds = [](double side) { return 0.3 + (0.0065 * std::pow(side, 3)); };
    const auto measure = [&](std::size_t candidate, std::size_t) { return seconds(study.values[0][candidate]); };
    const auto played = play(study, *make_strategy("agent"), measure, {.rounds = 8});
    CHECK(played.measured.points.size() >= 2);
    CHECK(std::abs(std::log(played.answer.value().predictions[0].value / seconds(30))) < 1);
}

TEST_CASE("the ladder runs each rung once until the budget ends") {
    const auto path = path_of(play_linear(doublings(80), *make_strategy("ladder")));
    CHECK(path == std::vector<Point>{{1}, {2}, {4}, {8}, {16}, {32}});
}

TEST_CASE("the ladder holds a parameter at its target, and lets the others take turns") {
    Study study{.parameters = {"n", "m", "k"},
                .values = {{1, 2, 4}, {1, 2, 4}, {1, 2, 4}},
                .targets = {{8, 2, 8}},
                .budget = 1e4,
                .max_runs = 5};
    study.candidates = synth::grid_of(study.values);
    CHECK(path_of(play_linear(study, *make_strategy("ladder"))) ==
          std::vector<Point>{{1, 2, 1}, {2, 2, 1}, {2, 2, 2}, {4, 2, 2}, {4, 2, 4}});
}

TEST_CASE("by leaving rungs out, the agent and its rule come nearer the target than the ladder") {
    const auto rungs_reached = [](const std::string& name) {
        double sum = 0;
        for (int budget = 100; budget < 1000; budget += 50) {
            sum += std::log2(std::ranges::max(path_of(play_linear(doublings(budget), *make_strategy(name))))[0]);
        }
        return sum;
    };
    for (const std::string name : {"agent", "distilled"}) {
        CAPTURE(name);
        CHECK(rungs_reached(name) > rungs_reached("ladder"));
    }
}

TEST_CASE("largest leaps to the point nearest the target that takes at most 70% of what is left") {
    auto study = doublings(85 + 2000);
    study.expected_seconds = [](const Point& point) { return point[0] * point[0]; };
    const auto log = quadratic_log();
    const auto first_run = [&] {
        return study.candidates[make_strategy("largest")->plan({.study = study, .measured = log}).runs.at(0).candidate];
    };
    study.budget = 85 + 500;
    CHECK(first_run().point[0] == 16);
    study.budget = 85 + 300;
    CHECK(first_run().point[0] == 8);
}

TEST_CASE("a last run is planned although the budget may cut it off, and says so") {
    const auto study = doublings(85 + 250);
    const auto log = quadratic_log();
    const auto runs = make_strategy("ladder")->plan({.study = study, .measured = log, .rounds_left = 1}).runs;
    REQUIRE(runs.size() == 1);
    CHECK(study.candidates[runs[0].candidate].point[0] == 16);
    CHECK(runs[0].reason.ends_with("that the budget cuts it off"));
}

}  // namespace scalescout::agent
