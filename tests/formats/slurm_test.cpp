#include "tests/formats/listing.hpp"

namespace scalescout::testing {
namespace {

TEST_CASE("a job has failed if a step or its exit code says so") {
    for (const std::string text :
         {"JobID|NNodes|Elapsed|State\n1|1|01:00|COMPLETED\n1.extern|1|01:00|CANCELLED\n2|2|00:05|COMPLETED\n"
          "2.batch|1|00:05|COMPLETED\n2.0|2|00:04|OUT_OF_MEMORY\n",
          "JobID|NNodes|Elapsed|ExitCode\n1|1|01:00|0:0\n2|2|00:05|0:0\n2.0|2|00:04|0:11\n",
          "JobID|NNodes|Elapsed|ExitCode\n1|1|01:00|0:0\n2|2|00:05|3:0\n",
          "JobID|NNodes|Elapsed|DerivedExitCode\n1|1|01:00|0:0\n2|2|00:05|3:0\n"}) {
        CAPTURE(text);
        const auto result = read_text(text);
        CHECK(listing(result.measurements) == "NNodes; main Elapsed[s]: 1=60");
        CHECK(result.measurements.runs.at(1).status == Status::failed);
        CHECK(warns(result, "--keep-failed"));
        CHECK(listing(text, {.keep_failed = true}) == "NNodes; main Elapsed[s]: 1=60 2=5");
    }
}

TEST_CASE("an unknown status costs its row and a warning") {
    for (const auto* text :
         {"JobID|NNodes|Elapsed|State\n1|1|01:00|COMPLETED\n2|2|00:30|COMPLETED\n3|4|00:01|RESIZING\n",
          "NNodes,Elapsed (s),outcome\n1,60,ok\n2,30,ok\n4,1,odd\n"}) {
        CHECK(listing(text) == "NNodes; main Elapsed[s]: 1=60 2=30");
        CHECK(warns(read_text(text), "in:4: passed over 1 row(s) whose status is unknown"));
    }
}

TEST_CASE("a heterogeneous job is one run") {
    const auto result =
        read_text("JobID|NNodes|Elapsed\n7+0|1|01:00\n7+0.0|1|01:00\n7+1|4|01:00\n9+0|1|00:30\n9+1|8|00:30\n");
    CHECK(listing(result.measurements) == "NNodes; main Elapsed[s]: 4=60 8=30");
    CHECK(warns(result, "heterogeneous"));
}

TEST_CASE("GPUs tell jobs on one node apart") {
    CHECK(listing("JobID|NNodes|AllocTRES|Elapsed\n1|1|cpu=8,gres/gpu:h100=1,gres/gpu=1|01:00\n"
                  "2|1|cpu=8,gres/gpu:h100=2,gres/gpu=2,gres/gpumem=9|00:30\n") == "gpus; main Elapsed[s]: 1=60 2=30");
}

TEST_CASE("cut ids make no jobs of steps, and cut names get a warning") {
    const std::string header = "JobID     JobName NNodes  Elapsed\n------ ---------- ------ --------\n";
    const auto row = [](const char* id, const char* name, int nodes) {
        return fmt::format("{:6} {:>10} {:6} 00:00:{}\n", id, name, nodes, 40 / nodes);
    };
    std::string text = header;
    for (const auto& [id, nodes] : {std::pair{"777_99", 1}, {"777_9+", 2}, {"777_9+", 4}}) {
        text += row(id, "app", nodes) + row("777_9+", "batch", 1) + row("777_9+", "app", nodes);
    }
    CHECK(listing(text) == "NNodes; main Elapsed[s]: 1=40 2=20 4=10");
    CHECK(listing(header + row("777_9+", "app", 1) + row("777_9+", "app", 2)) == "NNodes; main Elapsed[s]: 1=40 2=20");
    CHECK(warns(read_text(header + row("1", "long_name+", 1) + row("2", "long_name+", 2)), "has cut the name"));
}

TEST_CASE("programs whose names are cut alike are told apart by their times, and a slow repetition is not") {
    const auto jobs = [](std::initializer_list<std::pair<int, int>> runs) {
        std::string text = "JobID     JobName NNodes  Elapsed\n------ ---------- ------ --------\n";
        for (int id = 0; const auto& [nodes, minutes] : runs) {
            text += fmt::format("{:<6} long_name+ {:6} 00:{:02}:00\n", ++id, nodes, minutes);
        }
        return read_text(text).measurements;
    };
    const auto seconds = [](const Series& series) {
        std::vector<double> values;
        std::ranges::transform(series.samples, std::back_inserter(values), &Sample::value);
        return values;
    };
    const auto two = jobs({{1, 8}, {1, 40}, {2, 20}, {2, 4}, {2, 5}, {4, 2}, {4, 10}, {8, 5}});
    REQUIRE(two.series.size() == 2);
    CHECK(seconds(two.series[0]) == std::vector<double>{480, 240, 300, 120});
    CHECK(seconds(two.series[1]) == std::vector<double>{2400, 1200, 600});
    const auto one = jobs({{1, 8}, {1, 9}, {2, 4}, {2, 20}, {4, 2}, {4, 2}});
    REQUIRE(one.series.size() == 1);
    CHECK(one.series[0].samples.size() == 6);
}

TEST_CASE("a log with a value is no good run if the batch system stopped it") {
    const ReadOptions options{.extract = {"size {n}", "took {time} s"}};
    for (const auto& [line, status] :
         {std::pair{"slurmstepd: error: *** JOB 3 ON a CANCELLED AT 2025-01-01T10:00:00 DUE TO TIME LIMIT ***",
                    Status::timeout},
          {"slurmstepd: error: *** STEP 3.0 ON a CANCELLED AT 2025-01-01T10:00:00 ***", Status::failed},
          {"srun: error: a: tasks 0-3: Segmentation fault", Status::failed}}) {
        for (const auto* form :
             {"size 1\ntook 9 s\nsize 2\ntook 1 s\n{}\n", "size 1\ntook 9 s\nsize 2\n{}\ntook 1 s\n"}) {
            const auto measured = read_text(fmt::format(fmt::runtime(form), line), options).measurements;
            CHECK(listing(measured) == "n; main time[s]: 1=9");
            CHECK(measured.runs.at(1).status == status);
        }
    }
}

}  // namespace
}  // namespace scalescout::testing
