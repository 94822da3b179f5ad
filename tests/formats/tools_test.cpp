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

TEST_CASE("the headings of IMB and OSU set tables apart, and a failed size costs its row") {
    const auto imb = [](const std::string& heading, const std::string& last_row = "") {
        return read_text("# Benchmarking Bcast\n" + heading + "\n#bytes #repetitions t_avg[usec]\n8 100 2.5\n" +
                         last_row)
            .measurements;
    };
    for (const auto* heading : {"# #processes = 6; rank order (rowwise):\n#  0 1",
                                "# ( 2 groups of 6 processes each running simultaneous )"}) {
        CHECK(listing(imb(heading)) == "p,bytes; Bcast t_avg[usec]: 6,8=2.5");
    }
    for (const auto* row : {"64 out-of-mem.; needed X= 2 GB", "64 int-overflow; rank*size is too large"}) {
        CHECK(imb("# #processes = 6", row).runs.at(0).status == Status::failed);
    }
    const auto* osu =
        "# OSU MPI Latency Test\n# Send Buffer on {0} and Receive Buffer on {0}\n# Size  Latency (us)\n1 {1}\n";
    CHECK(listing(fmt::format(fmt::runtime(osu), "HOST (H)", 2) + fmt::format(fmt::runtime(osu), "DEVICE (D)", 9)) ==
          "Size; MPI Latency Latency[us] buffers=H to H: 1=2; MPI Latency Latency[us] buffers=D to D: 1=9");
}

TEST_CASE("Caliper's threads are not summed, and its inclusive times are known") {
    const auto profile = [](const std::string& metric) {
        return R"({"data": [[0, 3, 0], [1, 5, 0]], "columns": ["omp.thread.id", ")" + metric +
               R"(", "path"], "nodes": [{"label": "f"}],
                   "column_metadata": [{"is_value": true}, {"is_value": true}, {"is_value": false}]})";
    };
    CHECK(listing(profile("t")) == "profile; f t: 1=4; f min t: 1=3; f max t: 1=5");
    CHECK(listing(profile("t"), {.scaling = Scaling::max}).starts_with("profile; f t: 1=5"));
    for (const auto* metric : {"time (inc)", "iscale#time.duration", "time.inclusive"}) {
        CHECK(read_text(profile(metric)).measurements.series.at(0).inclusive == true);
    }
}

TEST_CASE("JMH's labels are metrics, and its methods share a unit") {
    CHECK(listing("Benchmark,Mode,Score,Unit,Param: n\nf,sample,500,us/op,8\nf:p0.99,sample,900,us/op,8\n"
                  "f:\u00B7gc.count,sample,3,counts,8\ng,sample,2,ms/op,8\n") ==
          "n; f score[ms/op]: 8=0.5; f p0.99[us/op]: 8=900; f gc.count[counts]: 8=3; g score[ms/op]: 8=2");
}

TEST_CASE("a tuple of pytest is one run, and nvbench may time the CPU only") {
    CHECK(listing(R"({"benchmarks": [{"name": "t[s0]", "params": {"s": [3, 4]}, "stats": {"mean": 2}}]})") ==
          "s_1,s_2; t time[s]: 3,4=2");
    CHECK(
        listing(R"({"benchmarks": [{"name": "f", "states": [{"axis_values": [{"name": "N", "value": "4"}], "summaries":
                      [{"tag": "nv/cpu_only/time/cpu/mean", "data": [{"name": "value", "value": "2"}]}]}]}]})") ==
        "N; f CPU Time[s]: 4=2");
}

TEST_CASE("a test of ReFrame that only missed its reference gives its value") {
    CHECK(listing("job_completion_time|name|result|fail_phase|t_value\nx|A %n=1 %.repeat_no=0|pass|None|8\n"
                  "x|A %n=1 %.repeat_no=1|xpass|None|9\nx|A %n=2|fail|performance|5\nx|A %n=4|xfail|None|3\n"
                  "x|A %n=8|fail|sanity|1\nx|A %n=8|skip|None|1\nx|A %n=8|fail_deps|None|1\n") ==
          "n; A t: 1=8 1=9 2=5 4=3");
}

TEST_CASE("of Criterion's folder, the latest samples are read") {
    const TemporaryFolder folder;
    for (const auto* path : {"f/8/new/", "f/8/base/"}) {
        folder.write(path + std::string("benchmark.json"),
                     R"({"group_id": "f", "function_id": null, "full_id": "f/8"})");
        folder.write(path + std::string("sample.json"), R"({"iters": [1, 2], "times": [30, 64]})");
        folder.write(path + std::string("estimates.json"), R"({"mean": {"point_estimate": 31}})");
    }
    const auto result = read(folder.path());
    CHECK(listing(result.measurements) == "value; f time[ns]: 8=30 8=32");
    CHECK(result.warnings.empty());
    const std::string header = "group,function,value,sample_measured_value,unit,iteration_count\n";
    CHECK(listing(header + "get len=8,,,50,ns,10\nget len=16,,,90,ns,10\n") == "len; get time[ns]: 8=5 16=9");
    check_refusal(header + "get,,,50,ns,10\n", "--params");
}

TEST_CASE("asv, BenchmarkDotNet, Snakemake and Nextflow") {
    CHECK(listing(R"({"commit_hash": "a", "env_name": "e", "params": {}, "result_columns": ["result", "params"],
                      "results": {"B.time_f": [[1, 2, 3, null], [["10", "20"], ["'x'", "'y'"]]]}})") ==
          "param1; B.time_f time[s] label2=x: 10=1 20=3; B.time_f time[s] label2=y: 10=2");
    const auto* dotnet = "N; F Mean[ns]: 10=900 20=1800";
    CHECK(listing("Method,Job,UnrollFactor,N,Mean,Error,StdDev,Rank\nF,J,16,10,900.0 ns,1 ns,1 "
                  "ns,1\nF,J,16,20,\"1,800.0 ns\",1 ns,1 ns,2\n") == dotnet);
    CHECK(listing(R"({"Benchmarks": [{"Method": "F", "Parameters": "N=10&K=a", "Statistics": {"Mean": 900}},
                                     {"Method": "F", "Parameters": "N=20&K=a", "Statistics": {"OriginalValues": [1800], "Mean": 1800}}]})") ==
          dotnet);
    CHECK(listing("s\th:m:s\tmax_rss\tio_in\tthreads\n61.5\t0:01:01\t90\t3\t1\n31.5\t0:00:31\t95\t0\t2\n") ==
          "threads; main s[s]: 1=61.5 2=31.5; main max_rss[MiB]: 1=90 2=95");
    CHECK(listing("task_id\tname\tstatus\tcpus\trealtime\tpeak_rss\n1\tmap (a)\tCACHED\t1\t2m\t1 KB\n2\tmap "
                  "(b)\tCOMPLETED\t2\t61000\t512 B\n"
                  "3\tmap (c)\tFAILED\t4\t1s\t-\n") ==
          "cpus; map realtime[s]: 1=120 2=61; map peak_rss[B]: 1=1024 2=512");
}

}  // namespace
}  // namespace scalescout::testing
