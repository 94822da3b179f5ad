#include "agent/strategies/baselines/baselines.hpp"

#include <doctest/doctest.h>

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "agent/play.hpp"
#include "agent/strategies/baselines/matern_process.hpp"
#include "synth/case.hpp"

namespace scalescout::agent {
namespace {

/// Five values each of p and n. A run takes n seconds on p cores.
Study baseline_study() {
    Study study{.parameters = {"p", "n"},
                .values = {{2, 4, 8, 16, 32}, {10, 21, 32, 43, 54}},
                .targets = {{64, 65}},
                .max_repetitions = 5};
    study.candidates = synth::grid_of(study.values);
    for (auto& candidate : study.candidates) {
        candidate.cores = candidate.point[0];
    }
    return study;
}

std::vector<Point> baseline_points(const std::string& name, const Study& study, int rounds = 10) {
    PlayOptions options{.rounds = rounds, .final_fit = [](const auto&, const auto&) { return std::nullopt; }};
    for (const auto& [point, cores] : study.candidates) {
        options.true_costs.push_back(cores * point[1]);
    }
    const auto measure = [&](std::size_t candidate, std::size_t) { return study.candidates[candidate].point[1]; };
    const auto played = play(study, *make_baseline(name), measure, options);
    CHECK_FALSE(played.overran);
    std::vector<Point> points;
    points.reserve(played.measured.runs.size());
    for (const auto& run : played.measured.runs) {
        points.push_back(played.measured.points[run.point]);
    }
    return points;
}

std::map<Point, int> repetitions_by_point(const std::vector<Point>& points) {
    std::map<Point, int> counts;
    for (const auto& point : points) {
        ++counts[point];
    }
    return counts;
}

std::map<Point, int> cheapest_lines(int repetitions) {
    std::map<Point, int> lines;
    for (const auto& candidate : baseline_study().candidates) {
        if (candidate.point[0] == 2 || candidate.point[1] == 10) {
            lines[candidate.point] = repetitions;
        }
    }
    return lines;
}

constexpr double cost_of_lines = (10 * (2 + 4 + 8 + 16 + 32)) + (2 * (21 + 32 + 43 + 54));

TEST_CASE("full runs every point four times") {
    const auto counts = repetitions_by_point(baseline_points("full", baseline_study()));
    CHECK(counts.size() == 25);
    CHECK(std::ranges::all_of(counts, [](const auto& entry) { return entry.second == 4; }));
}

TEST_CASE("cpf buys the cheapest lines and then the cheapest points") {
    auto study = baseline_study();
    study.budget = (4 * cost_of_lines) + (4 * 4 * 21) + (4 * 32);
    auto expected = cheapest_lines(4);
    expected[{4, 21}] = 4;
    expected[{4, 32}] = 1;
    CHECK(repetitions_by_point(baseline_points("cpf", study)) == expected);
}

TEST_CASE("gpr starts with the lines twice, and hybrid goes on as cpf does") {
    auto study = baseline_study();
    study.budget = 2 * cost_of_lines;
    CHECK(repetitions_by_point(baseline_points("gpr", study)) == cheapest_lines(2));
    study.budget = (2 * cost_of_lines) + (4 * 4 * 21);
    auto expected = cheapest_lines(2);
    expected[{4, 21}] = 4;
    CHECK(repetitions_by_point(baseline_points("hybrid", study)) == expected);
    // The process is sure of a point once it is run, so it does not repeat what it buys beside the lines.
    auto beside = repetitions_by_point(baseline_points("gpr", study));
    std::erase_if(beside, [](const auto& entry) { return cheapest_lines(2).contains(entry.first); });
    CHECK_FALSE(beside.empty());
    CHECK(std::ranges::all_of(beside, [](const auto& entry) { return entry.second == 1; }));
}

TEST_CASE("lhs uses each value once in five runs") {
    auto study = baseline_study();
    study.max_runs = 5;
    std::set<double> processes;
    std::set<double> sizes;
    for (const auto& point : baseline_points("lhs", study)) {
        processes.insert(point[0]);
        sizes.insert(point[1]);
    }
    CHECK(processes.size() == 5);
    CHECK(sizes.size() == 5);
}

TEST_CASE("optimal leans to the ends of each range, as the theory of designs says") {
    auto study = baseline_study();
    study.max_runs = 24;
    const auto points = baseline_points("optimal", study);
    REQUIRE(points.size() == 24);
    CHECK(std::ranges::count_if(points, [](const Point& at) { return at[0] == 2 || at[0] == 32; }) > 24 * 2 / 5);
    CHECK(std::ranges::count_if(points, [](const Point& at) { return at[1] == 10 || at[1] == 54; }) > 24 * 2 / 5);
}

TEST_CASE("optimal buys dear runs too: it reaches as far as the lines of cpf") {
    auto scenario = synth::preset("published");
    scenario.parameters = {4, 4};
    int reached = 0;
    for (std::uint64_t index = 0; index < 10; ++index) {
        auto drawn = synth::draw(scenario, 3, index);
        drawn.study.budget = 0.003 * drawn.grid_cost();
        const Measurements nothing;
        PlanRequest request{.study = drawn.study, .measured = nothing};
        for (std::size_t candidate = 0; candidate < drawn.true_seconds.size(); ++candidate) {
            request.true_costs.push_back(drawn.true_cost(candidate));
        }
        const auto largest_p = [&](const char* name) {
            double largest = 0;
            for (const auto& run : make_baseline(name)->plan(request).runs) {
                largest = std::max(largest, drawn.study.candidates[run.candidate].point[0]);
            }
            return largest;
        };
        reached += largest_p("optimal") >= largest_p("cpf") ? 1 : 0;
    }
    CHECK(reached >= 8);
}

TEST_CASE("the process's variance is that of the textbook formula") {
    Eigen::MatrixXf places(4, 1);
    places << 0, 0.25F, 1, 0.5F;
    baselines::MaternProcess process(places, {.length = 0.5F, .noise = 0.1F});
    Eigen::Matrix4d kernel;
    for (int entry = 0; entry < 16; ++entry) {
        const double distance = std::sqrt(3) * std::abs(places(entry / 4) - places(entry % 4)) / 0.5;
        kernel(entry) = ((1 + distance) * std::exp(-distance)) + (entry % 5 == 0 ? 0.1 : 0);
    }
    for (int place = 0; place < 3; ++place) {
        process.observe(place);
    }
    const Eigen::Vector3d across = kernel.col(3).head<3>();
    const Eigen::Matrix3d among = kernel.topLeftCorner<3, 3>();
    CHECK(process.variance(3) == doctest::Approx(1.1 - across.dot(among.llt().solve(across))));
}

TEST_CASE("every baseline learns the costs and keeps to the limits") {
    auto scenario = synth::preset("weak-scaling");
    scenario.parameters = {1, 3};
    for (const auto& name : baseline_names()) {
        int overruns = 0;
        for (std::uint64_t index = 0; index < 8 && name != "full"; ++index) {
            CAPTURE(name);
            CAPTURE(index);
            auto drawn = synth::draw(scenario, 11, index);
            drawn.study.budget = 0.3 * drawn.grid_cost();
            drawn.study.max_runs = 30;
            const auto measure = [&](std::size_t at, std::size_t repetition) { return drawn.measure(at, repetition); };
            const auto played = play(drawn.study, *make_baseline(name), measure, {.rounds = 5});
            CHECK(played.answer.has_value());
            CHECK((played.runs == 30 || played.spent > 0.5 * *drawn.study.budget));
            overruns += played.overran ? 1 : 0;
        }
        CHECK(overruns <= 2);
    }
}

TEST_CASE("a run that costs more than is left gives no value and ends the study") {
    auto study = baseline_study();
    study.budget = 100;
    const auto measure = [&](std::size_t candidate, std::size_t) { return study.candidates[candidate].point[1]; };
    const auto played = play(study, *make_baseline("full"), measure);
    CHECK(played.overran);
    CHECK(played.spent == 100);
    CHECK(played.runs == 3);  // 20 and 42 core-seconds are paid for, and the next 64 are not.
    CHECK(played.measured.runs.size() == 2);
}

}  // namespace
}  // namespace scalescout::agent
