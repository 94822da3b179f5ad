#include <doctest/doctest.h>
#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/random.hpp"
#include "modeler/progress/whole_time.hpp"
#include "synth/course.hpp"

namespace scalescout::modeler {
namespace {

/// The first `count` of a hundred marks, whose time at a share of the work is `seconds`.
Course course_by(std::uint32_t point, int count, const std::function<double(double)>& seconds) {
    Course course{.point = point};
    for (int mark = 1; mark <= count; ++mark) {
        course.marks.push_back({mark / 100.0, seconds(mark / 100.0)});
    }
    return course;
}

/// Work that shrinks, as in an LU factorisation: the first steps are three times as dear as the mean.
std::function<double(double)> shrinking(double whole) {
    return [whole](double progress) { return whole * (1 - std::pow(1 - progress, 3)); };
}

std::function<double(double)> steady(double whole) {
    return [whole](double progress) { return whole * progress; };
}

double log_width(const Prediction& prediction) {
    return std::log(prediction.high / prediction.low);
}

}  // namespace

TEST_CASE("one short run at one point predicts its whole time, and start-up counts once") {
    Measurements log{.parameters = {"p"}, .points = {{4}}, .series = {{}}};
    log.series[0].courses = {course_by(0, 7, [](double progress) { return 30 + (1000 * progress); })};
    const auto prediction = fit(log).front().predict({4});
    CHECK(prediction.value == doctest::Approx(1030).epsilon(0.005));
    CHECK(prediction.low > 800);
    CHECK(prediction.high > 1080);
}

TEST_CASE("the more of a run is seen, the narrower its interval, and it never ends before its last mark") {
    double before = HUGE_VAL;
    for (const int count : {1, 3, 10, 50, 99}) {
        const auto whole = whole_times({.courses = {course_by(0, count, steady(100))}}).front();
        CHECK(whole.deviation() < before);
        CHECK(whole.quantile(0.001) >= std::log(count) - 1e-9);
        before = whole.deviation();
    }
}

TEST_CASE("a whole small run shows that the work shrinks") {
    Series series{.courses = {course_by(1, 5, shrinking(5000))}};
    CHECK(std::exp(whole_times(series).front().median) > 13'000);
    series.courses.push_back(course_by(0, 100, shrinking(10)));
    const auto whole = whole_times(series).front();
    CHECK(std::exp(whole.median) == doctest::Approx(5000).epsilon(0.1));
    CHECK(whole.quantile(0.05) < std::log(5000));
}

TEST_CASE("whole times do not depend on the unit, and their intervals hold for synthetic codes") {
    int held = 0;
    constexpr int codes = 300;
    for (std::uint64_t seed = 0; seed < codes; ++seed) {
        Series series{.courses = {{.marks = synth::Courses().draw(1, Random(seed))(0, 0)}}};
        auto& marks = series.courses[0].marks;
        marks.resize(std::max<std::size_t>(marks.size() / 10, 3));
        const auto whole = whole_times(series).front();
        held += whole.quantile(0.05) <= 0 && whole.quantile(0.95) >= 0 ? 1 : 0;
        std::ranges::for_each(marks, [](Mark& mark) { mark.value *= 60; });
        CHECK(whole_times(series).front().median == doctest::Approx(whole.median + std::log(60)));
    }
    CHECK(held > 0.75 * codes);
    CHECK(held < 0.99 * codes);
}

TEST_CASE("a short run at the top shows a bend that the small runs hide") {
    const auto seconds = [](double p) { return (1000 / p) + (0.02 * p); };
    Measurements log{.parameters = {"p"}, .points = {{1}, {2}, {4}, {8}, {16}, {1024}}, .series = {{}}};
    Random random(1);
    for (std::uint32_t point = 0; point < 5; ++point) {
        log.series[0].samples.push_back({point, seconds(log.points[point][0]) * std::exp(0.02 * random.normal())});
    }
    const auto without = fit(log).front().predict({1024});
    log.series[0].courses = {course_by(5, 10, steady(seconds(1024)))};
    const auto with = fit(log).front().predict({1024});
    CHECK(with.value == doctest::Approx(seconds(1024)).epsilon(0.1));
    CHECK(log_width(with) < 0.7 * log_width(without));
}

TEST_CASE("a whole run overrules the short ones at its point") {
    Measurements log{.parameters = {"p"}, .points = {{4}}, .series = {{.samples = {{0, 200}}}}};
    const auto alone = fit(log).front().predict({4});
    CHECK(alone.value == doctest::Approx(200));
    log.series[0].courses = {course_by(0, 7, steady(100))};
    CHECK(fit(log).front().predict({4}).value == alone.value);
}

TEST_CASE("short runs share their error, so many of them do not average it out") {
    Measurements log{.parameters = {"n"}, .series = {{}}};
    for (std::uint32_t point = 0; point < 12; ++point) {
        log.points.push_back({10.0 + point});
        log.series[0].courses.push_back(course_by(point, 3, steady(100)));
    }
    const double one = whole_times(log.series[0]).front().deviation() * 2 * normal_95;
    CHECK(log_width(fit(log).front().predict({15})) > 0.4 * one);
}

}  // namespace scalescout::modeler
