#include "tests/formats/listing.hpp"
#include "tests/support/files.hpp"

namespace scalescout::testing {
namespace {

TEST_CASE("Google Benchmark's files give repetitions in seconds, by the arguments in their names") {
    for (const std::string release : {"1.7.1", "1.9.5"}) {
        CAPTURE(release);
        const auto path = project_path("tests/formats/samples/benchmark-" + release + ".json");
        const auto result = read(path, {.metrics = {"time", "cells"}, .where = {"threads == 1", "n < 100"}});
        CHECK(listing(result.measurements) ==
              "n,depth,threads"
              "; linear time[s]: 8,1,1=1.6e-05 8,1,1=1.6e-05 64,1,1=0.000128 64,1,1=0.000128"
              "; linear cells: 8,1,1=24 8,1,1=24 64,1,1=192 64,1,1=192"
              "; product time[s]: 2,3,1=0.006 4,3,1=0.012"
              "; summary time[s]: 16,1,1=3.2e-05; summary cells: 16,1,1=48");
        CHECK(warns(result, "1 run(s) that failed"));
        CHECK(warns(result, "1 run(s) of benchmarks without arguments"));
        const auto threaded = read(path, {.metrics = {"cpu_time"}, .where = {"threads == 2"}}).measurements;
        CHECK(listing(threaded).starts_with("n,depth,threads; idle cpu_time[s]: 4,1,2="));
    }
}

TEST_CASE("hyperfine's scans give a region per command, without the runs that failed") {
    for (const std::string release : {"1.15.0", "1.20.0", "2.0.0"}) {
        CAPTURE(release);
        const auto result =
            read(project_path("tests/formats/samples/hyperfine-" + release + ".json"), {.metrics = {"time"}});
        const auto& series = result.measurements.series;
        CHECK(result.measurements.parameters == std::vector<std::string>{"n"});
        REQUIRE(series.size() == 4);
        CHECK(series[1].region == "sleep 0.0{n}");
        CHECK(series[1].categories == Labels{{"shell", "bash"}});
        CHECK(series[1].unit == "s");
        REQUIRE(series[1].samples.size() == 4);
        for (const auto& sample : series[1].samples) {
            CHECK(sample.value > 0.01 * result.measurements.points[sample.point][0]);
            CHECK(sample.value < 0.1);
        }
        CHECK(series[2].region == R"({shell} -c "test {n} = 1")");
        CHECK(series[2].samples.size() == 2);
        CHECK(warns(result, "4 run(s) that did not exit with 0"));
    }
}

TEST_CASE("hyperfine 2 gives its other metrics too") {
    const auto result =
        read(project_path("tests/formats/samples/hyperfine-2.0.0.json"), {.metrics = {"memory_peak_resident"}});
    CHECK(result.measurements.series.at(0).unit == "B");
}

TEST_CASE("timings without a parameter are refused with the flag that adds one") {
    check_refusal(R"({"results": [{"command": "ls", "times": [1]}]})", "--parameter-scan");
    check_refusal(R"({"benchmarks": [{"name": "f", "real_time": 1}]})", "->Range");
}

}  // namespace
}  // namespace scalescout::testing
