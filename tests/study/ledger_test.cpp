#include "study/ledger.hpp"

#include <doctest/doctest.h>

#include "base/random.hpp"
#include "study/billing.hpp"

namespace scalescout {
namespace {

/// A run at p holds 8 p cores and p GPUs.
Study study_of_nodes(Resource resource = Resource::cores) {
    return {.parameters = {"p"},
            .candidates = {{{1}, 8}, {{2}, 16}, {{4}, 32}},
            .startup_seconds = 1,
            .cores_at = [](const Point& point) { return 8 * point[0]; },
            .budget_resource = resource,
            .resource_at = [](const Point& point) { return point[0]; }};
}

}  // namespace

TEST_CASE("values without runs are charged once for each repetition, over all regions") {
    const Measurements log{.parameters = {"p"},
                           .points = {{2}, {3}},
                           .series = {{.region = "a", .unit = "ms", .samples = {{0, 1000}, {0, 2000}, {1, 4000}}},
                                      {.region = "b", .unit = "ms", .samples = {{0, 3000}, {0, 3000}, {1, 0}}}}};
    const auto ledger = make_ledger(study_of_nodes(), log);
    CHECK(ledger.runs == 3);
    CHECK(ledger.spent == doctest::Approx((16 * 5) + (16 * 6) + (24 * 5)));
    CHECK(ledger.tallies[1].ok == 2);
    CHECK_FALSE(ledger.executions[2].candidate);
}

TEST_CASE("a logged cost wins over the elapsed time, and that over the value") {
    const Measurements log{.parameters = {"p"},
                           .points = {{1}},
                           .series = {{.samples = {{0, 2, 0}, {0, 2, 1}, {0, 2, 2}}}},
                           .runs = {{}, {.elapsed = 4}, {.elapsed = 4, .cost = 100}}};
    CHECK(make_ledger(study_of_nodes(), log).spent == doctest::Approx((8 * 3) + (8 * 5) + 100));
}

TEST_CASE("runs without a value are charged, and only pending ones count as repetitions") {
    const Measurements log{.parameters = {"p"},
                           .points = {{4}},
                           .runs = {{.status = Status::timeout, .elapsed = 9},
                                    {.status = Status::failed},
                                    {.status = Status::pending, .cost = 50}}};
    const auto ledger = make_ledger(study_of_nodes(), log);
    CHECK(ledger.spent == doctest::Approx(370));
    CHECK(ledger.runs == 3);
    CHECK(ledger.tallies[2].repetitions() == 1);
    CHECK(ledger.tallies[2].failed + ledger.tallies[2].timeouts == 2);
}

TEST_CASE("a GPU budget is billed what the job was given, or else what the study's rule says") {
    const Measurements log{.parameters = {"p"},
                           .points = {{2}},
                           .runs = {{.cost = 160}, {.cost = 160, .meta = {{"meta_gpu_seconds", "40"}}}}};
    const auto spent = spending({study_of_nodes(Resource::gpus)}, log);
    CHECK(spent.core_seconds == doctest::Approx(320));
    CHECK(spent.billed == doctest::Approx(20 + 40));
}

TEST_CASE("every run is billed once, whether or not the study still lists its variant") {
    Variants variants(2, study_of_nodes(Resource::nodes));
    variants[0].variant = {{"how", "a"}};
    variants[1].variant = {{"how", "b"}};
    Random random(4);
    Measurements log{.parameters = {"p"}, .points = {{1}, {2}, {4}}};
    double sum = 0;
    for (int run = 0; run < 60; ++run) {
        log.runs.push_back({.point = static_cast<std::uint32_t>(random.below(3)),
                            .status = Status::failed,
                            .cost = random.uniform(1, 100),
                            .categories = {{"how", std::string(1, "abc"[random.below(3)])}}});
        sum += log.runs.back().cost.value_or(0);
    }
    const auto spent = spending(variants, log);
    CHECK(spent.core_seconds == doctest::Approx(sum));
    CHECK(spent.billed == doctest::Approx(sum / 8));
}

}  // namespace scalescout
