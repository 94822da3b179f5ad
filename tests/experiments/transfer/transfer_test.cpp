#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "experiments/transfer/evaluation.hpp"
#include "experiments/transfer/sampling.hpp"

namespace scalescout::transfer {
namespace {

/// Runs whose time is `flops / flop_rate + bytes / bandwidth`, with 3% noise.
Platform roofline(double flop_rate, double bandwidth, std::uint64_t seed, std::size_t runs = 300) {
    Random work(1);
    Random noise(seed);
    Platform platform{.name = "machine", .key_names = {"id"}, .features = {{"flops"}, {"bytes"}}};
    for (std::size_t run = 0; run < runs; ++run) {
        const double flops = work.log_uniform(1, 100);
        const double bytes = work.log_uniform(1, 100);
        platform.keys.push_back({std::to_string(run)});
        platform.groups.push_back(std::to_string(run));
        platform.applications.emplace_back();
        platform.features[0].numbers.push_back(flops);
        platform.features[1].numbers.push_back(bytes);
        platform.log_times.push_back(std::log((flops / flop_rate) + (bytes / bandwidth)) + (0.03 * noise.normal()));
    }
    return platform;
}

Design design_of(const Platform& source) {
    std::vector<std::string> warnings;
    return make_design({&source, 1}, warnings);
}

std::vector<std::size_t> run_range(std::size_t first, std::size_t end) {
    std::vector<std::size_t> runs;
    for (auto run = first; run < end; ++run) {
        runs.push_back(run);
    }
    return runs;
}

Eigen::ArrayXd misses(const Predicted& predicted, const Platform& truth) {
    return (predicted.log_times - Eigen::Map<const Eigen::VectorXd>(truth.log_times.data(), predicted.log_times.size()))
        .cwiseAbs();
}

/// The learners that need no library, for tests that repeat.
PredictOptions quick_learners() {
    return {.learners = all_learners().first(4)};
}

TEST_CASE("every learner but the scale factor finds how two rooflines differ") {
    const auto design = design_of(roofline(1, 1, 2));
    const auto target = roofline(8, 1, 3);
    const auto samples = samples_of(design, target.subset(run_range(0, 40)));
    const double scaled = misses(predict(design, samples, {.learners = all_learners().first(1)}), target).mean();
    CHECK(scaled > 0.3);
    for (const auto& learner : all_learners().subspan(1)) {
        CAPTURE(learner.name);
        CHECK(misses(predict(design, samples, {.learners = {&learner, 1}}), target).mean() < scaled / 2.5);
    }
}

TEST_CASE("intervals hold about as many runs as their level says") {
    double covered = 0;
    constexpr int repeats = 20;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const auto design = design_of(roofline(1, 1, 100 + repeat));
        const auto target = roofline(4, 1, 200 + repeat);
        auto options = quick_learners();
        options.level = 0.8;
        const auto first = 10 * static_cast<std::size_t>(repeat);
        const auto predicted =
            predict(design, samples_of(design, target.subset(run_range(first, first + 25))), options);
        covered += ((misses(predicted, target) <= predicted.half_widths.array()).count() - 25.0) / 275 / repeats;
    }
    CHECK(covered > 0.73);
    CHECK(covered < 0.9);
}

/// Six applications of 20 runs. Each takes its own factor on each platform, which no feature gives away.
Platform with_applications(std::uint64_t seed) {
    auto platform = roofline(1, 1, seed, 120);
    for (std::size_t run = 0; run < platform.size(); ++run) {
        platform.applications[run] = std::to_string(run / 20);
        platform.log_times[run] += 0.5 * Random(seed).substream(run / 20).normal();
    }
    return platform;
}

TEST_CASE("a few runs of a new application remove most of its error, and its intervals hold with or without them") {
    const auto evaluation = evaluate({with_applications(1), with_applications(2), with_applications(3)},
                                     {.shares = {0.1}, .adapt = {0, 3}, .splits = 3, .methods = {"single"}});
    int checked = 0;
    for (const auto& outcome : evaluation.outcomes) {
        if (outcome.others == Sources::all) {
            ++checked;
            CHECK(outcome.coverage > 0.8);
            // The noise of two platforms leaves 3.4% at best. Without runs, their factors differ by 70%.
            const double error = experiments::mean_of(outcome.errors);
            CHECK((outcome.adapted == 3 ? error > 0.025 && error < 0.06 : error > 0.25));
        }
    }
    CHECK(checked == 2);
}

TEST_CASE("the lone run of a new application counts, however many the others have") {
    auto source = roofline(1, 1, 1, 400);
    auto target = roofline(1, 1, 2, 400);
    for (std::size_t run = 390; run < 400; ++run) {
        source.applications[run] = "new";
        target.log_times[run] += 1;
    }
    const auto design = design_of(source);
    const auto before = predict(design, samples_of(design, target.subset(run_range(0, 390))));
    const auto after = predict(design, samples_of(design, target.subset(run_range(0, 391))));
    CHECK(before.unlike.size() == 10);
    CHECK(before.half_widths.tail(9).minCoeff() > 0.2);
    CHECK(misses(after, target).tail(9).mean() < 0.2);
}

TEST_CASE("a bridge joins platforms that share no run, and widens the intervals") {
    const auto target = roofline(8, 1, 4);
    const auto design = design_of(roofline(1, 1, 5).subset(run_range(0, 200)));
    const auto bridge = design_of(roofline(2, 3, 6).subset(run_range(100, 300)));
    const auto measured = target.subset(run_range(260, 300));
    REQUIRE(samples_of(design, measured).rows.empty());
    const auto predicted =
        predict(design, samples_over_bridge(design, bridge, measured, quick_learners()), quick_learners());
    CHECK(misses(predicted, target).mean() < 0.1);
    CHECK(predicted.half_widths.minCoeff() > 0.03);
}

TEST_CASE("suggestions visit every cluster that has no run yet, and none twice") {
    Eigen::MatrixXd features(90, 1);
    for (Eigen::Index row = 0; row < 90; ++row) {
        features(row, 0) = static_cast<double>(row % 3);
    }
    const auto chosen = representatives(features, all_rows(90), {4}, 10);
    REQUIRE(chosen.size() == 2);
    CHECK(std::set{chosen[0] % 3, chosen[1] % 3} == std::set<Eigen::Index>{0, 2});
}

TEST_CASE("no group leaks across a split, and each run is tested once") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(seed);
        std::vector<std::size_t> groups(200);
        std::ranges::generate(groups, [&] { return static_cast<std::size_t>(random.log_uniform(1, 40)); });
        Rows tested;
        for (const auto& split : make_splits(groups, 5, seed)) {
            std::set<std::size_t> all;
            std::size_t apart = 0;
            for (const auto& side : {split.test, split.pool_halves[0], split.pool_halves[1]}) {
                std::set<std::size_t> own;
                std::ranges::for_each(side, [&](Eigen::Index row) { own.insert(groups[row]); });
                apart += own.size();
                all.merge(own);
            }
            CHECK(all.size() == apart);
            CHECK(split.pool.size() == split.pool_halves[0].size() + split.pool_halves[1].size());
            tested.insert(tested.end(), split.test.begin(), split.test.end());
        }
        std::ranges::sort(tested);
        CHECK(tested == all_rows(200));
    }
}

TEST_CASE("the evaluation cannot read a target's time off the target's own counters") {
    std::vector platforms{roofline(1, 1, 7), roofline(1, 1, 8), roofline(1, 1, 9)};
    Random random(10);
    for (auto& platform : platforms) {
        platform.features.push_back({"cycles"});
        for (double& log_time : platform.log_times) {
            log_time = 0.5 * random.normal();
            platform.features.back().numbers.push_back(std::exp(log_time));
        }
    }
    for (const auto& outcome :
         evaluate(platforms, {.shares = {0.1}, .splits = 3, .predict = quick_learners()}).outcomes) {
        CAPTURE(outcome.method.name);
        CHECK(experiments::mean_of(outcome.errors) > 0.35);
    }
}

}  // namespace
}  // namespace scalescout::transfer
