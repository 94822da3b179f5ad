#include "formats/text/text.hpp"
#include "tests/formats/listing.hpp"
#include "tests/support/files.hpp"

namespace scalescout::testing {
namespace {

std::string tool_sample(const std::string& name) {
    return formats::load_bytes(project_path("tests/formats/samples/" + name));
}

TEST_CASE("sacct gives a run per job, with its state and the memory of its steps") {
    for (const auto& text :
         {tool_sample("sacct.txt"),
          std::string("JobID|NNodes|Elapsed|State|MaxRSS|\n11|1|01:00:00|TIMEOUT||\n12|2|40:00|COMPLETED||\n"
                      "12.0|2|39:58|COMPLETED|2048K|\n13|4|00:03|CANCELLED by 7||\n")}) {
        const auto measured = read_text(text).measurements;
        CHECK(listing(measured) == "NNodes; main Elapsed[s]: 2=2400; main MaxRSS[B]: 2=2097152");
        REQUIRE(measured.runs.size() == 3);
        CHECK(measured.runs[0].status == Status::timeout);
        CHECK(measured.runs[0].elapsed == 3600);
        CHECK(measured.runs[2].status == Status::failed);
    }
    CHECK(listing("JobID|NTasks|Elapsed\n5||00:07\n5.batch|1|00:07\n5.0|1|00:04\n5.1|2|00:02\n5.2|4|00:01\n") ==
          "NTasks; main Elapsed[s]: 1=4 2=2 4=1");
}

TEST_CASE("OSU and IMB give sizes and processes, and no repetitions, as parameters") {
    CHECK(listing(tool_sample("osu.txt")) == "Size; MPI Bcast Latency Avg Latency[us]: 1=1.5 2=2.5");
    const auto measured = read_text(tool_sample("imb.txt")).measurements;
    CHECK(listing(measured) == "p,bytes; Allreduce t_avg[usec]: 2,8=2 2,1024=5 4,8=4");
    CHECK(measured.runs.at(0).status == Status::timeout);
    CHECK(listing(tool_sample("imb.txt"), {.metrics = {"t_max"}}).ends_with("2,8=3 2,1024=6 4,8=5"));
}

TEST_CASE("Caliper's two formats give call paths, with the mean and the extremes over ranks") {
    for (const auto* name : {"ranks.cali", "ranks.json"}) {
        CHECK(listing(tool_sample(name), {.metrics = {"time.duration", "max time.duration"}}) ==
              "mpi.world.size; main time.duration[s]: 2=2; main max time.duration[s]: 2=3"
              "; main->f(a,b) time.duration[s]: 2=6; main->f(a,b) max time.duration[s]: 2=10");
        CHECK(read_text(tool_sample(name), {.scaling = Scaling::strong}).measurements.series.at(0).samples[0].value ==
              4);
        CHECK(read_text(tool_sample(name), {.scaling = Scaling::max}).measurements.series.at(0).samples[0].value == 3);
    }
}

TEST_CASE("a record of Caliper without a proper rank does not pass in silence") {
    const auto with_rank = [](const std::string& rank) {
        auto text = tool_sample("ranks.json");
        return text.replace(text.find("[0,") + 1, 1, rank);
    };
    check_refusal(with_rank("\"n/a\""), "is no number");
    CHECK(warns(read_text(with_rank("null")), "sums over all ranks"));
}

TEST_CASE("the metadata that varies between Caliper's profiles gives the parameters") {
    const TemporaryFolder folder;
    auto text = tool_sample("ranks.cali");
    folder.write("a.cali", text);
    folder.write("b.cali", text.replace(text.find("data=30"), 7, "data=60"));
    const auto measured = read(folder.path(), {.metrics = {"time.duration"}}).measurements;
    CHECK(listing(measured).starts_with("problem_size; main time.duration[s]: 30=2 60=2;"));
    CHECK(measured.series[0].inclusive == false);
}

TEST_CASE("JMH, pytest-benchmark, nvbench, Criterion and ReFrame need only their rules") {
    CHECK(listing(
              R"([{"benchmark": "a.B.f", "mode": "avgt", "threads": 1, "forks": 2, "params": {"size": "8", "lib": "x"},
                       "primaryMetric": {"score": 2, "scoreUnit": "us/op", "rawData": [[1], [3]]}}])") ==
          "size; a.B.f score[us/op] lib=x: 8=1 8=3");
    CHECK(listing("Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit,Param: "
                  "size\nf,thrpt,1,3,5.125,1,ops/s,8\n") == "size; f score[ops/s]: 8=5.125");
    CHECK(listing(
              R"({"benchmarks": [{"name": "test_f[quick-10]", "param": "quick-10", "stats": {"mean": 0.5, "rounds": 9},
                                      "params": {"sort": "UNSERIALIZABLE[<function f at 0x7f>]", "n": 10}}]})") ==
          "n; test_f time[s] sort=quick: 10=0.5");
    CHECK(listing("Benchmark,Elements,Samples,CPU Time (sec),Noise,GPU Time (sec),Noise\ncopy,64,99,2,0.1,1,0.2\n") ==
          "Elements; copy CPU Time[s]: 64=2; copy GPU Time[s]: 64=1");
    CHECK(listing(R"({"benchmarks": [{"name": "copy", "states": [{"name": "N=64", "device": 0,
                      "axis_values": [{"name": "N", "type": "int64", "value": "64"}], "summaries": [{"name": "GPU Time",
                      "tag": "nv/cold/time/gpu/mean", "data": [{"name": "value", "value": "0.25"}]}]}]}]})") ==
          "N; copy GPU Time[s]: 64=0.25");
    const auto* per_iteration = "value; sort time[ns]: 100=5 100=6";
    CHECK(listing("group,function,value,sample_measured_value,unit,iteration_count\nsort,,100,50,ns,10\nsort,,100,120,"
                  "ns,20\n") == per_iteration);
    CHECK(listing(R"({"id": "sort/100", "iteration_count": [10, 20], "measured_values": [50, 120], "unit": "ns"})") ==
          per_iteration);
    CHECK(listing("job_completion_time|info|jobid|t_value|t_unit|t_ref|result\n2025-01-01T00:00:00|App %nodes=2 /ab "
                  "@a:b|7|8.5|s|0|pass\n"
                  "2025-01-02T00:00:00|App %nodes=4 /cd @a:b|8|0.1|s|0|fail\n") == "nodes; App t[s]: 2=8.5");
    CHECK(listing("2020-01-01T00:00:00|reframe 3.0|App on a:b using gnu|jobid=7|nodes=2|wall=8.5|ref=0 (l=None, "
                  "u=None)|s\n") == "nodes; main wall[s]: 2=8.5");
}

TEST_CASE("a tool's table that a spreadsheet has saved is read right, or refused") {
    CHECK(listing("Group;Value;Sample Measured Value;Unit;Iteration Count\nsort;1.000;50,5;ns;10\n") ==
          "value; sort time[ns]: 1000=5.05");
    CHECK(listing("NAME,ITERATIONS,REAL_TIME,CPU_TIME,TIME_UNIT\nf/8,1,2,3,ms\n") ==
          "n; f time[s]: 8=0.002; f cpu_time[s]: 8=0.003");
    check_refusal("name,iterations,real_time,time_unit\nf/8,1,\"1,536\",ns\n", "as it was written");
}

TEST_CASE("an axis of nvbench may hold numbers in one benchmark and words in another") {
    CHECK(listing("Benchmark,Kind,GPU Time (sec),Noise\nf,A,1,0\nf,B,1,0\nf,C,1,0\ng,2,3,0\ng,4,5,0\n") ==
          "Kind; g GPU Time[s]: 2=3 4=5");
}

TEST_CASE("a result table of JUBE is a table") {
    CHECK(listing("result:\nntasks | timing_pat | niter\n-------+------------+------\n     1 |      24.81 |   4.0\n    "
                  " 2 |      17.72 |   4.0\n") == "ntasks; main timing_pat: 1=24.81 2=17.72");
}

}  // namespace
}  // namespace scalescout::testing
