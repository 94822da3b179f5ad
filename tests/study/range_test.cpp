#include "study/range.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "study/targets.hpp"

namespace scalescout {

using RangeValues = std::vector<double>;

TEST_CASE("a short range gives all of its values") {
    CHECK(values_in({1, 6}, 16) == RangeValues{1, 2, 3, 4, 5, 6});
    CHECK(values_in({0, 0.5, 0.1}, 16) == RangeValues{0, 0.1, 0.2, 0.3, 0.4, 0.5});
    CHECK(values_in({150, 450, 100}, 16) == RangeValues{200, 300, 400});
    CHECK(values_in({.min = 3, .max = 64, .powers_of = 2}, 3) == RangeValues{4, 8, 16, 32, 64});
    CHECK(values_in({.min = 0.001, .max = 1000, .powers_of = 10}, 16) ==
          RangeValues{0.001, 0.01, 0.1, 1, 10, 100, 1000});
    CHECK(values_in({7, 7}, 16) == RangeValues{7});
    CHECK(values_in({9, 3}, 16).empty());
    CHECK(values_in({110, 190, 100}, 16).empty());
}

TEST_CASE("a long range is spread evenly in logarithms") {
    CHECK(values_in({1000, 1e6}, 4) == RangeValues{1000, 1e4, 1e5, 1e6});
    CHECK(values_in({0.001, 10}, 5) == RangeValues{0.001, 0.01, 0.1, 1, 10});
}

TEST_CASE("any range gives rising multiples from end to end, as many as it may") {
    Random random(5);
    for (int trial = 0; trial < 2000; ++trial) {
        const double unit = std::round(random.log_uniform(1, 500));
        const double first = random.below(5) == 0 ? 0 : std::round(random.log_uniform(1, 1e4));
        const double last = first + std::round(random.log_uniform(1, 1e8));
        const std::size_t most = 3 + random.below(30);
        const auto values = values_in({unit * first, unit * last, unit}, most);
        CAPTURE(trial);
        REQUIRE(values.front() == unit * first);
        REQUIRE(values.back() == unit * last);
        REQUIRE(values.size() == std::min(static_cast<double>(most), last - first + 1));
        REQUIRE(std::ranges::adjacent_find(values, std::greater_equal{}) == values.end());
        REQUIRE(std::ranges::all_of(values, [&](double value) { return std::fmod(value, unit) == 0; }));
    }
}

TEST_CASE("a study without a target predicts one step beyond, at the end and in the middle") {
    CHECK(mapping_targets({{1, 2, 4, 8, 16}, {10, 20, 30}, {5}}) ==
          std::vector<Point>{{32, 40, 5}, {16, 30, 5}, {4, 20, 5}});
    CHECK(mapping_targets({{400, 630, 1000}}).front() == Point{1600});
}

}  // namespace scalescout
