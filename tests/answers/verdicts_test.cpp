#include <doctest/doctest.h>
#include <scalescout/fit.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "answers/ask.hpp"
#include "answers/regressions.hpp"
#include "answers/reliability.hpp"
#include "answers/speedup.hpp"
#include "base/random.hpp"
#include "modeler/data/run_counts.hpp"

namespace scalescout::answers {
namespace {

/// Three runs at each of p = 2..32, whose mean is the truth.
Measurements runs_around(const std::function<double(double)>& truth) {
    Measurements measured{.parameters = {"p"}, .series = {{.unit = "s"}}};
    for (const double p : {2, 4, 8, 16, 32}) {
        for (const double factor : {0.995, 1.0, 1.005}) {
            measured.series[0].samples.push_back(
                {static_cast<std::uint32_t>(measured.points.size()), factor * truth(p)});
        }
        measured.points.push_back({p});
    }
    return measured;
}

double amdahls_time(double p) {
    return 36 + (3600 / p);
}

}  // namespace

TEST_CASE("the tails of the binomial and of Fisher's test have their values by hand") {
    CHECK(modeler::chance_of_at_least(2, 3, 0.1) == doctest::Approx((3 * 0.01 * 0.9) + 0.001));
    CHECK(modeler::chance_of_at_least(0, 7, 0.3) == doctest::Approx(1));
    // Three or four of four events among half of eight trials: (16 + 1) / 70.
    CHECK(modeler::chance_of_rise(1, 4, 3, 4) == doctest::Approx(17.0 / 70));
    CHECK(modeler::chance_of_rise(0, 5, 1, 5) == doctest::Approx(0.5));
}

TEST_CASE("equal rates of failure are taken for a rise in at most a tenth of the cases") {
    Random random(2);
    int alarms = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const double rate = random.uniform(0.02, 0.5);
        std::array<modeler::CountsByPoint, 2> versions;
        for (auto& counts : versions) {
            for (int run = 0; run < 50; ++run) {
                auto& own = counts[{1.0 + (run % 5)}];
                ++(random.uniform() < rate ? own.failed : own.finished);
            }
        }
        const auto rise = rise_of_lost_runs(versions[0], versions[1], {"p"});
        alarms += rise && rise->probability >= 0.9 ? 1 : 0;
    }
    CHECK(alarms <= 50);
}

TEST_CASE("runs are counted by how they ended, without those that were interrupted") {
    const Measurements measured{.parameters = {"p"},
                                .points = {{4}},
                                .series = {{.region = "a", .samples = {{0, 6}, {0, 36}, {0, 6}, {0, 6}}},
                                           {.region = "b", .samples = {{0, 4}, {0, 4}, {0, 4}, {0, 4}}}},
                                .runs = {{.status = Status::timeout, .elapsed = 70},
                                         {.status = Status::failed},
                                         {.status = Status::failed, .meta = {{"meta_note", "interrupted: preempted"}}},
                                         {.status = Status::pending}}};
    std::vector<Model> models(2);
    models[0].suspects = {{{0, 36}, 6}};
    const auto counts = modeler::pooled(modeler::count_runs(measured, std::array<std::size_t, 2>{0, 1}, models));
    CHECK(counts.all() == 6);
    CHECK(counts.lost() == 2);
    CHECK(counts.cut_off == std::vector<double>{7});
    CHECK(counts.mean_slowdown() == doctest::Approx(1.75));
    CHECK(counts.slowdown_at(0.2) == 4);
    CHECK(counts.slowdown_at(0.25) == 1);
}

TEST_CASE("speed-up, efficiency and core-hours follow from the measured means") {
    const auto measured = runs_around(amdahls_time);
    const auto models = fit(measured);
    const auto strong = speedup(measured, models, {.cores = "4 * p", .efficiency = 0.8}).series.at(0);
    CHECK(strong.rows.back().speedup.value == doctest::Approx(1836 / 148.5));
    CHECK(strong.rows.back().efficiency.value == doctest::Approx(1836 / 148.5 / 16));
    CHECK(strong.rows.back().core_hours.value == doctest::Approx(128 * 148.5 / 3600));
    CHECK(strong.rows[strong.recommended].at == Point{16});
    const auto weak = speedup(measured, models, {.weak = true}).series.at(0);
    CHECK(weak.rows.back().speedup.value == doctest::Approx(16 * 1836 / 148.5));
}

TEST_CASE("ask solves a known law for each kind of question") {
    const auto answer_to = [](const Question& question, const std::function<double(double)>& truth) {
        const auto measured = runs_around(truth);
        return ask(measured, fit(measured), question).regions.at(0).answer;
    };
    // 36 + 3600 / p <= 370 from p = 10.8 on.
    const auto fewest = answer_to({.smallest = "p", .within = {"370 s"}}, amdahls_time);
    CHECK(fewest.value == 11);
    CHECK(fewest.safe >= fewest.high);
    // 3672 / (36 p + 3600) >= 0.8 up to p = 27.5.
    CHECK(std::abs(answer_to({.largest = "p", .efficiency = 0.8}, amdahls_time).value - 27) <= 1);
    CHECK(std::abs(answer_to({.fastest = "p"}, [](double p) { return p + (144 / p); }).value - 12) <= 2);
}

TEST_CASE("compare gives the ratios of growth and of cost") {
    const auto result =
        compare_versions(runs_around([](double p) { return 5 * p; }), runs_around([](double p) { return p * p; }),
                         [](const Measurements& measured) { return fit(measured); }, {});
    const auto& comparison = result.regions.at(0).comparison;
    CHECK(comparison.growth.value == doctest::Approx(16).epsilon(0.03));
    CHECK(comparison.cost.value == doctest::Approx(32.0 / 5).epsilon(0.03));
    CHECK(result.regressions.at(0).kind == "scaling");
}

}  // namespace scalescout::answers
