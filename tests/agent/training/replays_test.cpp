#include "agent/training/replays.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace scalescout::training {
namespace {

/// 3 n seconds at n = 1 to `largest`, once each.
Measurements recorded_line(std::uint32_t largest) {
    Measurements measured{.parameters = {"n"}, .series = {{}}};
    for (std::uint32_t index = 0; index < largest; ++index) {
        measured.points.push_back({index + 1.0});
        measured.series[0].samples.push_back({index, 3 * (index + 1.0)});
    }
    return measured;
}

}  // namespace

TEST_CASE("replays are cut in many ways, and their runs and truths are what was recorded") {
    const auto source = replays_of(recorded_line(12));
    REQUIRE(source);
    std::set<std::vector<double>> cuts;
    for (std::uint64_t index = 0; index < 100; ++index) {
        const auto drawn = (*source)(1, index);
        cuts.insert(drawn.study.values[0]);
        CHECK(drawn.study.max_repetitions == 1);
        CHECK(drawn.truths[0].level == doctest::Approx(std::log(3 * drawn.study.targets[0][0])));
        for (std::size_t candidate = 0; candidate < drawn.study.candidates.size(); ++candidate) {
            CHECK(drawn.measure(candidate, 0).value == 3 * drawn.study.candidates[candidate].point[0]);
        }
    }
    CHECK(cuts.size() > 15);
}

TEST_CASE("a series that is too short gives no replays") {
    CHECK_FALSE(replays_of(recorded_line(4)));
}

}  // namespace scalescout::training
