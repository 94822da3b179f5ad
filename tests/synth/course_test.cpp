#include "synth/course.hpp"

#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include <algorithm>

namespace scalescout::synth {

TEST_CASE("a synthetic course rises to 1 at 1, and depends on its arguments alone") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const auto course = Courses().draw(8, Random(seed));
        const auto marks = course(seed % 8, 0);
        CHECK(std::ranges::is_sorted(marks, {}, &Mark::progress));
        CHECK(std::ranges::is_sorted(marks, {}, &Mark::value));
        CHECK(marks.back().progress == 1);
        CHECK(marks.back().value == 1);
        CHECK(marks.front().value != course(seed % 8, 1).front().value);
        CHECK(marks.front().value == course(seed % 8, 0).front().value);
    }
}

TEST_CASE("candidates take a real code's whole runs in order") {
    std::vector<Measurements> codes{{.series = {{.courses = {{.marks = {{0.5, 3}}}}}}}};
    CHECK_THROWS_AS((void)Courses(codes), InputError);
    codes[0].series[0].courses.push_back({.marks = {{0.5, 2}, {1, 10}}});
    codes[0].series[0].courses.push_back({.marks = {{0.5, 32}, {1, 40}}});
    const auto course = Courses(codes).draw(4, Random(0));
    CHECK(course(1, 0).front().value == doctest::Approx(0.2).epsilon(0.02));
    CHECK(course(2, 0).front().value == doctest::Approx(0.8).epsilon(0.02));
}

}  // namespace scalescout::synth
