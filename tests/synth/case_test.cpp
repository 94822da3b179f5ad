#include "synth/case.hpp"

#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "base/expression.hpp"
#include "synth/families.hpp"

namespace scalescout::synth {
namespace {

TEST_CASE("every family gives positive times, and its text is the same function") {
    Scenario scenario = preset("mixed");
    scenario.parameters = {1, most_parameters};
    scenario.most_points = 729;
    scenario.target_steps = {0, 4};
    for (const auto& family : family_names()) {
        scenario.families = {family};
        for (std::uint64_t index = 0; index < 30; ++index) {
            const Case drawn = draw(scenario, 1, index);
            const auto& study = drawn.study;
            const auto text = drawn.truth.text(study.parameters);
            CAPTURE(text);
            REQUIRE(study.candidates.size() == grid_size(scenario, 1, index));
            CHECK(study.candidates.size() <= scenario.most_points);
            CHECK(std::ranges::all_of(drawn.true_seconds, [](double time) { return time > 0 && time < 1e38; }));
            const auto parsed = Expression::parse(text, study.parameters);
            const auto cores = Expression::parse(drawn.cores_rule, study.parameters);
            for (const auto& point : {study.candidates.front().point, study.targets.front()}) {
                CHECK(parsed(point) / drawn.truth(point) == doctest::Approx(1));
            }
            CHECK(cores(study.candidates.back().point) == study.candidates.back().cores);
        }
    }
    CHECK_THROWS_AS(static_cast<void>(is_off_form("cubic")), InputError);
}

TEST_CASE("another noise level keeps the function and scales the same disturbances") {
    Scenario scenario = preset("published");
    const Case quiet = draw(scenario, 3, 7);
    scenario.noise = {0.1, 0.1};
    const Case loud = draw(scenario, 3, 7);
    REQUIRE(quiet.true_seconds == loud.true_seconds);
    const double truth = quiet.true_seconds[4];
    CHECK((loud.measure(4, 2) - truth) / (quiet.measure(4, 2) - truth) == doctest::Approx(2));
    CHECK(quiet.measure(4, 2) != quiet.measure(4, 3));
    CHECK(draw(scenario, 4, 7).true_seconds != loud.true_seconds);
}

TEST_CASE("each kind of noise has the moments that it promises") {
    struct Moments {
        double mean = 0;
        double deviation = 0;
        double largest = 0;
    };
    const auto moments = [](NoiseKind kind, double seconds) {
        constexpr int draws = 20'000;
        Moments found;
        for (int index = 0; index < draws; ++index) {
            const double excess = (Noise{kind, 0.05, 1}.disturb(seconds, Random(index)) / seconds) - 1;
            found.mean += excess / draws;
            found.deviation += excess * excess / draws;
            found.largest = std::max(found.largest, excess);
        }
        found.deviation = std::sqrt(found.deviation);
        return found;
    };
    CHECK(moments(NoiseKind::uniform, 3).largest <= 0.05);
    CHECK(std::abs(moments(NoiseKind::uniform, 3).deviation - (0.05 / std::sqrt(3))) < 0.001);
    CHECK(std::abs(moments(NoiseKind::log_normal, 3).mean) < 0.001);
    CHECK(std::abs(moments(NoiseKind::log_normal, 3).deviation - 0.05) < 0.001);
    CHECK(moments(NoiseKind::heavy_tailed, 3).largest > 1);
    CHECK(std::abs(moments(NoiseKind::size_dependent, 1.0 / 16).deviation - 0.1) < 0.002);
    CHECK(std::abs(moments(NoiseKind::size_dependent, 16).deviation - 0.025) < 0.001);
}

TEST_CASE("the leading factor is the one that grows fastest") {
    const Formula formula{{{1}, {2, {{0, -1, 0}, {1, 2, 0}}}, {3, {{0, 0, 1}}}}};
    CHECK(leading_factor(formula, 0) == Factor{0, 0, 1});
    CHECK(leading_factor(formula, 1) == Factor{1, 2, 0});
    CHECK(leading_factor(formula, 2) == Factor{2, 0, 0});
}

}  // namespace
}  // namespace scalescout::synth
