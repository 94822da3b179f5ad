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
        CHECK(warns(read(path), "1 run(s) that failed"));
        CHECK(warns(read(path), "1 run(s) of benchmarks without arguments"));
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
        CHECK(warns(result, "4 run(s) that failed"));
    }
}

TEST_CASE("hyperfine 2 gives its other metrics too") {
    const auto result =
        read(project_path("tests/formats/samples/hyperfine-2.0.0.json"), {.metrics = {"memory_peak_resident"}});
    CHECK(result.measurements.series.at(0).unit == "B");
}

/// Each entry is a name and further fields. Every time is a second, unless those say otherwise.
std::string benchmark_file(const Labels& entries, std::string_view context = R"("library_version": "v1.9.1")") {
    std::string text;
    for (const auto& [name, fields] : entries) {
        text += fmt::format(R"({{"name": "{}", "real_time": 1, "time_unit": "s", {}}},)", name, fields);
    }
    return fmt::format(R"({{"context": {{{}}}, "benchmarks": [{}]}})", context, text);
}

TEST_CASE("Google Benchmark's names give parameters in every spelling") {
    CHECK(listing(benchmark_file({{"f/4k", ""}})) == "n; f time[s]: 4096=1");
    CHECK(listing(benchmark_file({{"f<wide<100>>", ""}})) == "n; f<wide<{n}>> time[s]: 100=1");
    CHECK(listing(benchmark_file({{"f/n:1/iterations:5", ""}, {"f/n:1/iterations:7", ""}})) ==
          "n,iterations; f time[s]: 1,5=1 1,7=1");
    CHECK(listing(benchmark_file({{"f/1/iterations:5", ""}, {"f/2/iterations:5", ""}})) == "n; f time[s]: 1=1 2=1");
    CHECK(listing(benchmark_file({{"f/-4/8", ""}, {"f/2/8", ""}})) ==
          "n2; f time[s] n argument=-4: 8=1; f time[s] n argument=2: 8=1");
    CHECK(listing(benchmark_file({{"f/0/8", R"("label": "tree")"}, {"f/1/8", R"("label": "list")"}})) ==
          "n2; f time[s] label=tree: 8=1; f time[s] label=list: 8=1");
    CHECK(listing("Run on (8 X 3000 MHz CPU "
                  "s)\nname,iterations,real_time,cpu_time,time_unit,label,error_occurred\n\"f/8\",999,24,20,ms,,\n") ==
          "n; f time[s]: 8=0.024; f cpu_time[s]: 8=0.02");
}

TEST_CASE("Google Benchmark's families of one name stay apart") {
    CHECK(listing(benchmark_file({{"f/2", R"("family_index": 0)"}, {"f/2", R"("family_index": 1)"}})) ==
          "n; f time[s]: 2=1; f #2 time[s]: 2=1");
    CHECK(listing(benchmark_file({{"f/2", R"("family_index": 0)"}, {"f/4", R"("family_index": 1)"}})) ==
          "n; f time[s]: 2=1 4=1");
    CHECK(listing(benchmark_file({{"f/2", ""}, {"f/2/real_time", ""}})) ==
          "n; f time[s]: 2=1; f/real_time time[s]: 2=1");
}

TEST_CASE("Google Benchmark before 1.9 divided the time by the threads") {
    const Labels threaded{{"f/threads:4", R"("threads": 4)"}};
    CHECK(listing(benchmark_file(threaded, "")) == "threads; f time[s]: 4=4");
    CHECK(listing(benchmark_file(threaded)) == "threads; f time[s]: 4=1");
}

TEST_CASE("a banner or an undefined counter spoils nothing else") {
    const auto result = read_text("no accelerator found\n" + benchmark_file({{"f/8", R"("ratio": -nan)"}}));
    CHECK(listing(result.measurements) == "n; f time[s]: 8=1");
    CHECK(warns(result, "in:1: passed over text before the JSON"));
}

std::string scan_file(const std::vector<std::string>& values, const std::string& name = "n", int exit_code = 0) {
    std::string text;
    for (const auto& value : values) {
        text += fmt::format(
            R"({{"command": "run {1}", "times": [1], "exit_codes": [{2}], "parameters": {{"size": "2", "{0}": "{1}"}}}},)",
            name, value, exit_code);
    }
    return R"({"results": [)" + text + "]}";
}

TEST_CASE("hyperfine's values may be sizes, words, versions and repeats") {
    CHECK(listing(scan_file({"1M", "1G"})) == "size,n; run {n} time[s]: 2,1048576=1 2,1073741824=1");
    CHECK(listing(scan_file({"1", "auto", "4", "4"})) == "size,n; run {n} time[s]: 2,1=1 2,4=1 2,4=1");
    CHECK(listing(scan_file({"1.1", "1.10"}, "v"), {.categories = {"v"}}) ==
          "size; run {v} time[s] v=1.1: 2=1; run {v} time[s] v=1.10: 2=1");
    CHECK(listing("command,mean,stddev,min,parameter_n\na 5,1,0,1,5\nb 5,2,0,2,5\n") ==
          "n; a {n} time[s]: 5=1; b {n} time[s]: 5=2");
}

TEST_CASE("runs whose exit code was ignored can be kept") {
    check_refusal(scan_file({"4"}, "n", 1), "--keep-failed");
    CHECK(listing(scan_file({"4"}, "n", 1), {.keep_failed = true}) == "size,n; run {n} time[s]: 2,4=1");
}

TEST_CASE("timings without a parameter are refused with the flag that adds one") {
    check_refusal(R"({"results": [{"command": "ls", "times": [1]}]})", "--parameter-scan");
    check_refusal(R"({"benchmarks": [{"name": "f", "real_time": 1}]})", "->Range");
}

}  // namespace
}  // namespace scalescout::testing
