#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "agent/catalog.hpp"
#include "agent/play.hpp"
#include "agent/state/round.hpp"
#include "synth/case.hpp"

namespace scalescout::agent {
namespace {

/// The data leaves a cache at the last two values.
double seconds_with_cliff(double n) {
    return n > 1500 ? 5 * n : 2 * n;
}

/// n = 1, 2, 4 to 4096, which is the target. The budget is 7% of one run there.
Study study_with_marks() {
    Study study{.parameters = {"n"},
                .values = {{}},
                .targets = {{4096}},
                .budget = 0.07 * seconds_with_cliff(4096),
                .max_repetitions = 3,
                .reports_progress = true};
    for (int power = 0; power <= 12; ++power) {
        study.values[0].push_back(std::ldexp(1, power));
    }
    study.candidates = synth::grid_of(study.values);
    return study;
}

/// Each run spends 1% of its time on start-up, and then prints `count` marks.
Measure marking(const Study& study, int count) {
    return [&study, count](std::size_t candidate, std::size_t /*repetition*/) {
        Observation run(seconds_with_cliff(study.candidates[candidate].point[0]));
        for (int mark = 1; mark <= count && study.reports_progress; ++mark) {
            run.marks.push_back({1.0 * mark / count, std::lerp(0.01, 1.0, 1.0 * mark / count)});
        }
        return run;
    };
}

class Scripted final : public Strategy {
public:
    explicit Scripted(std::vector<PlannedRun> runs) : runs_(std::move(runs)) {}
    [[nodiscard]] Plan plan(const PlanRequest& /*request*/) const override { return {runs_}; }

private:
    std::vector<PlannedRun> runs_;
};

}  // namespace

TEST_CASE("a played run pays for the time that it ran, and keeps the marks so far") {
    auto study = study_with_marks();
    study.budget = 1000;
    // At n = 512, a run takes 1024 seconds, and its marks come every 101.4 after the first at 111.6.
    const Scripted script({{.candidate = 9, .stop_after = 50}, {.candidate = 9, .stop_after = 350}, {.candidate = 9}});
    const auto played = play(study, script, marking(study, 10), {.rounds = 1});
    const auto& [parameters, points, series, runs, units] = played.measured;
    REQUIRE(runs.size() == 3);
    CHECK(runs[0].status == Status::timeout);
    CHECK(*runs[1].cost == doctest::Approx(350));
    CHECK(*runs[2].elapsed == doctest::Approx(600));
    CHECK(series[0].samples.empty());
    CHECK(series[0].courses[0].marks.size() == 3);
    CHECK(series[0].courses[1].marks.size() == 5);
    CHECK_FALSE(played.overran);
    CHECK(make_ledger(study, played.measured).spent == doctest::Approx(1000));
}

TEST_CASE("with short runs, 7% of the target's time predicts it, which whole runs do not") {
    for (const std::string name : {"agent", "distilled"}) {
        CAPTURE(name);
        const auto error_of = [&](const Study& study) {
            const auto played = play(study, *make_strategy(name), marking(study, 200), {.rounds = 8});
            CHECK(played.spent <= *study.budget * (1 + 1e-6));
            return std::abs(std::log(played.answer.value().predictions[0].value / seconds_with_cliff(4096)));
        };
        auto study = study_with_marks();
        const double with_short_runs = error_of(study);
        study.reports_progress = false;
        CHECK(with_short_runs < 0.1);
        CHECK(with_short_runs < error_of(study));
    }
}

TEST_CASE("no run is offered that is unlikely to reach its first mark") {
    const auto study = study_with_marks();
    // With four marks, the first comes after a quarter of a run.
    const Scripted script({{.candidate = 3}, {.candidate = 6}, {.candidate = 7}, {.candidate = 8}});
    const auto log = play(study, script, marking(study, 4), {.rounds = 1}).measured;
    const auto ledger = make_ledger(study, log);
    const PlanRequest request{.study = study, .measured = log};
    const Round round(request, ledger, Insight::none);
    double longest = 0;
    for (const auto index : round.allowed()) {
        const auto& offer = round.offer(index);
        const double seconds = seconds_with_cliff(study.candidates[offer.candidate].point[0]);
        CHECK(*offer.stop_after > seconds / 10);
        CHECK(*offer.stop_after <= *study.budget - ledger.spent);
        longest = std::max(longest, seconds);
    }
    CHECK(longest > *study.budget - ledger.spent);
}

TEST_CASE("where runs cannot be stopped, timeouts count as they do without marks") {
    auto study = study_with_marks();
    study.budget.reset();
    auto log = play(study, Scripted({{.candidate = 0}, {.candidate = 1}}), marking(study, 0), {.rounds = 1}).measured;
    log.points.push_back({4});
    log.runs.push_back({.point = 2, .status = Status::timeout, .elapsed = 9});
    const auto chance_at_timeout = [&] {
        const auto ledger = make_ledger(study, log);
        const PlanRequest request{.study = study, .measured = log};
        const Round round(request, ledger, Insight::none);
        const auto& allowed = round.allowed();
        const auto found = std::ranges::find(allowed, 2, [&](auto index) { return round.offer(index).candidate; });
        return found == allowed.end() ? 0 : round.offer(*found).chance;
    };
    const double with_progress = chance_at_timeout();
    study.reports_progress = false;
    CHECK(with_progress == chance_at_timeout());
    CHECK(with_progress < 0.5);
}

TEST_CASE("runs are not stopped where something else than the time is predicted") {
    auto study = study_with_marks();
    const Measurements nothing{.parameters = {"n"}};
    const auto first_run = [&] {
        return make_strategy("agent")->plan({.study = study, .measured = nothing}).runs.at(0);
    };
    CHECK(first_run().stop_after);
    study.metric = "memory";
    CHECK_FALSE(first_run().stop_after);
}

}  // namespace scalescout::agent
