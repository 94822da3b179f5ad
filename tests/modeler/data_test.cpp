#include <doctest/doctest.h>

#include "modeler/data/direction.hpp"
#include "modeler/data/offsets.hpp"
#include "modeler/data/repetitions.hpp"
#include "tests/modeler/planted_runs.hpp"

namespace scalescout::planted {
namespace {

/// Each sample is the time of a run of its own; at p = 512 a run timed out after 600 s.
Measurements with_timeout(double value_per_second) {
    auto runs = measure([](const Point& x) { return 0.01 * x[0]; }, grid({doubling(8, 5)}), {0.01, 2});
    for (auto& sample : runs.series[0].samples) {
        sample.run = static_cast<std::uint32_t>(runs.runs.size());
        runs.runs.push_back({.point = sample.point, .elapsed = sample.value});
        sample.value *= value_per_second;
    }
    runs.points.push_back({512});
    runs.runs.push_back({.point = 5, .status = Status::timeout, .elapsed = 600});
    return runs;
}

double offset_in(double deviation) {
    Random random(2);
    std::vector<modeler::Observations> all;
    for (int region = 0; region < 150; ++region) {
        std::vector<double> offsets(6);
        std::ranges::generate(offsets, [&] { return std::exp(deviation * random.normal()); });
        const Truth truth = [&](const Point& x) {
            return (20 + x[0]) * offsets[static_cast<std::size_t>(std::log2(x[0]))];
        };
        const auto runs = measure(truth, grid({doubling(1, 6)}), {0.01, 3, random.bits()});
        all.push_back(modeler::observe(runs, runs.series[0]).observations);
    }
    std::vector<modeler::Observations*> series(all.size());
    std::ranges::transform(all, series.begin(), [](auto& observations) { return &observations; });
    modeler::allow_for_offsets(series);
    return std::sqrt(all.front().offset_variance);
}

}  // namespace

TEST_CASE("a timeout is a lower bound there and beyond, and leaves the finished runs alone") {
    const auto model = fit(with_timeout(1)).front();
    CHECK(model.predict({512}, 0.9999).low >= 599.999);
    CHECK(model.predict({2048}).low >= 600);
    CHECK(model.predict({128}).value == doctest::Approx(1.28).epsilon(0.03));
    CHECK(model.predict({256}).low < 5);
    CHECK(model.predict({256}).high > 600);
    CHECK(note(model, "failed_runs").starts_with("every run timed out at p=512"));
}

TEST_CASE("a timeout bounds neither a small region, nor another metric, nor another variant") {
    CHECK(fit(with_timeout(0.01)).front().predict({512}).value < 0.1);
    CHECK(fit(with_timeout(1e6)).front().predict({512}).value < 1e7);
    auto variants = with_timeout(1);
    variants.series[0].categories = {{"algorithm", "merge"}};
    variants.runs.back().categories = {{"algorithm", "bubble"}};
    CHECK(fit(variants).front().predict({512}).value < 10);
}

TEST_CASE("a 0 or -1 among clearly positive times is named as a failed run") {
    const Truth truth = [](const Point& x) { return 1.1 + (97.3 / x[0]); };
    for (const double placeholder : {0, -1}) {
        for (const std::size_t place : {2, 5}) {
            auto runs = measure(truth, grid({doubling(1, 6)}));
            runs.series[0].samples[place].value = placeholder;
            const auto model = fit(runs).front();
            CHECK(error_at(model, truth, {64}) < 0.02);
            CHECK(note(model, "outliers").find("likely a failed run") != std::string::npos);
        }
    }
}

TEST_CASE("repetitions that agree at the edge of the data are evidence") {
    const auto model =
        model_of([](const Point& x) { return x[0] * (x[0] < 256 ? 1 : 5); }, {doubling(1, 9)}, {0.02, 5});
    CHECK(model.suspects.empty());
    CHECK(model.predict({256}).value == doctest::Approx(1280).epsilon(0.05));
}

TEST_CASE("the offset between allocations is learned from all regions") {
    CHECK(offset_in(0.05) / 0.05 == doctest::Approx(1).epsilon(0.1));
    CHECK(offset_in(0) == 0);
}

TEST_CASE("units and names show which metrics are rates") {
    const auto is_rate = [](const char* metric, const char* unit = "") {
        return modeler::higher_is_better({.metric = metric, .unit = unit});
    };
    for (const auto* unit : {"ns/day", "GFLOP/s", "MB/s", "tokens/sec", "1/s", "Gbps"}) {
        CHECK(is_rate("value", unit));
    }
    for (const auto* name :
         {"throughput", "bytes_per_second", "itemsPerSecond", "avg_bandwidth", "GFLOPS", "samples/s"}) {
        CHECK(is_rate(name));
    }
    for (const auto* unit : {"s", "hours/ns", "s/step", "us/op", "MiB"}) {
        CHECK_FALSE(is_rate("value", unit));
    }
    for (const auto* name : {"time", "flops", "miss_rate", "bytes_sent", "time_per_step", "bandwidth_test_time"}) {
        CHECK_FALSE(is_rate(name));
    }
    CHECK(is_rate("load_balance"));
    CHECK_FALSE(is_rate("load_balance", "s"));
    CHECK_FALSE(modeler::higher_is_better({.metric = "throughput", .higher_is_better = false}));
}

}  // namespace scalescout::planted
