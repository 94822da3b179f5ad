#include "tests/formats/listing.hpp"
#include "tests/formats/samples.hpp"

namespace scalescout::testing {
namespace {

TEST_CASE("durations and sizes are read in cells") {
    CHECK(listing("p|Elapsed|MaxRSS\n8|1-00:00:10|4K\n16|31:30|0.5M\n32|1m2.5s|1024\n") ==
          "p; main Elapsed[s]: 8=86410 16=1890 32=62.5; main MaxRSS[B]: 8=4096 16=524288 32=1024");
    const auto sizes = read_text("p,size,time\n1,1K,1\n1,2M,2\n");
    CHECK(listing(sizes.measurements) == "p,size; main time: 1,1024=1 1,2097152=2");
    CHECK(warns(sizes, "powers of 1024"));
    CHECK(warns(read_text("p,time\n1,10:30\n2,05:15\n"), "minutes and seconds"));
}

TEST_CASE("a column of units belongs to its metric") {
    CHECK(listing("size,real_time,time_unit,mem\n1,500,us,7\n8,4,ms,9\n") ==
          "size; main real_time[us]: 1=500 8=4000; main mem: 1=7 8=9");
}

TEST_CASE("the last word of a name says what it is") {
    CHECK(listing("time step,step time\n1,5\n2,6\n") == "time step; main step time: 1=5 2=6");
    CHECK(listing("p,elapsed,memory\n1,3,7\n") == "p; main elapsed: 1=3; main memory: 1=7");
}

TEST_CASE("derived columns are no parameters") {
    CHECK(listing("p,value,speedup\n1,8,1\n2,4,2\n") == "p; main time: 1=8 2=4");
    CHECK(listing("Cores,Actual,Ideal\n1,2E+07,2E+07\n2,3E+07,4E+07\n") == "Cores; main Actual: 1=20000000 2=30000000");
    CHECK(listing("p,speedup\n1,1\n2,1.5\n") == "p; main speedup: 1=1 2=1.5");
}

TEST_CASE("a parameter that follows another is left out, unless it is asked for") {
    const std::string text = "nodes,cells,time\n1,10,5\n2,20,6\n4,40,7\n";
    CHECK(listing(text) == "nodes; main time: 1=5 2=6 4=7");
    CHECK(warns(read_text(text), R"("cells" follows "nodes")"));
    CHECK(listing(text, {.known_parameters = {"cells"}}) == "cells; main time: 10=5 20=6 40=7");
    CHECK(listing(text, {.known_parameters = {"nodes", "cells"}}).starts_with("nodes,cells;"));
    CHECK(listing("nodes,cells,value\n1,10,5\n2,20,6\n4,40,7\n").starts_with("nodes,cells;"));
}

TEST_CASE("an unclear column gets the flags for each reading") {
    check_refusal("p,run time,level\n1,4,1\n2,3,1\n1,8,2\n2,5,2\n",
                  "--params p --metrics 'run time,level'  or  --params p,level --metrics 'run time'  or  --params p "
                  "--metrics 'run time'");
}

TEST_CASE("a table needs no header, or has it in a comment") {
    CHECK(listing("# time by threads\n1\t8.0\n2\t4.0\n") == "x; main time: 1=8 2=4");
    CHECK(listing("# message size    mean latency (us)\n1 8\n2 4\n") == "message size; main mean latency[us]: 1=8 2=4");
}

TEST_CASE("a title above bare numbers is no header") {
    for (const auto* text :
         {"Strong scaling\n1 8\n2 4\n", "Runtime results\n\n1\t8\n2\t4\n", "# Runtime Results\n1 8\n2 4\n",
          "Strong scaling\n1,8\n2,4\n", "My first study\n1 8\n2 4\n"}) {
        CAPTURE(text);
        CHECK(listing(text) == "x; main time: 1=8 2=4");
    }
    CHECK(listing("Threads steps\n1 8\n2 4\n", {.metrics = {"steps"}}) == "Threads; main steps: 1=8 2=4");
    CHECK(listing("Order time\n1 8\n2 4\n") == "Order; main time: 1=8 2=4");
    CHECK(listing("level error\n1 8.5\n2 4.5\n") == "level; main error: 1=8.5 2=4.5");
}

TEST_CASE("a row of totals is told from a region of that name by its parameters") {
    for (const auto* text : {"region,p,value\na,1,8\na,2,4\nTotal,3,12\n", "p,region,value\n1,a,8\n2,a,4\n3,sum,12\n",
                             "region;p;value\na;1;8,0\na;2;4,0\nMean;1,5;6,0\n"}) {
        CAPTURE(text);
        CHECK(listing(text) == "p; a time: 1=8 2=4");
        CHECK(warns(read_text(text), "totals"));
    }
    CHECK(listing("region,p,value\na,2,8\nb,2,4\nTotal,2,12\n") == "p; a time: 2=8; b time: 2=4; Total time: 2=12");
}

TEST_CASE("columns per value and per repetition become rows") {
    CHECK(listing("size,1,2,4\n10,8,4,2.5\n") == "size,p; main time: 10,1=8 10,2=4 10,4=2.5");
    CHECK(listing("size,1,2,4\n10,8,4,2.5\n", {.known_parameters = {"cores"}}).starts_with("size,cores;"));
    CHECK(listing("n,1 thread,2 threads\n10,8,4\n") == "n,threads; main time: 10,1=8 10,2=4");
    CHECK(listing("threads,run1,run2,mean\n4,1,3,2\n") == "threads; main time: 4=1 4=3");
    CHECK(listing("x1,x2,time\n4,1,3\n") == "x1,x2; main time: 4,1=3");
}

TEST_CASE("merged cells and tables under headings are not pooled") {
    const auto* apart = "p; main time machine=A: 1=8 2=4; main time machine=B: 1=6 2=3";
    CHECK(listing("machine,p,value\nA,1,8\n,2,4\nB,1,6\n,2,3\n") == apart);
    CHECK(listing("# machine A\np,value\n1,8\n2,4\n\n# machine B\np,value\n1,6\n2,3\n") == apart);
    CHECK(listing("#-- size 10 --\n1 8\n2 4\n\n#-- size 20 --\n1 9\n") == "x,size; main time: 1,10=8 2,10=4 1,20=9");
    CHECK(listing("# small\np,value\n1,8\n# large\n2,4\n") == "p; main time: 1=8 2=4");
}

TEST_CASE("a name may start with the mark of comments") {
    CHECK(listing("region,p,value\nio,1,3\n#io,2,9\n#pragma omp for,1,10\n") ==
          "p; io time: 1=3; #pragma omp for time: 1=10");
}

TEST_CASE("a run fails under any name, or in place of its values") {
    for (const auto* text :
         {"p,time,mem\n1,2,3\n2,OOM,OOM\n", "p,time,mem,result\n1,2,3,pass\n2,1,1,fail\n",
          "p,time,mem,exit code\n1,2,3,0\n2,1,1,137\n", "p,time,mem,success\n1,2,3,true\n2,1,1,false\n"}) {
        CAPTURE(text);
        const auto measured = read_text(text).measurements;
        CHECK(listing(measured) == "p; main time: 1=2; main mem: 1=3");
        CHECK(measured.runs.back().status == Status::failed);
        CHECK(measured.points[measured.runs.back().point] == Point{2});
    }
    const auto run = read_text("p,time (min)\n1,>10\n2,6\n").measurements.runs.at(0);
    CHECK(run.status == Status::timeout);
    CHECK(run.elapsed == 600);
}

TEST_CASE("records of JSON read like the same table in CSV") {
    const auto table = listing("nodes,solver,time\n1,cg,8\n1,cg,9\n2,cg,4\n");
    for (
        const auto* text :
        {R"([{"nodes": 1, "solver": "cg", "time": 8}, {"nodes": 1, "solver": "cg", "time": 9}, {"nodes": 2, "solver": "cg", "time": 4}])",
         R"({"version": 3, "cpus": [{"id": 0}], "runs": [{"set": {"nodes": 1, "solver": "cg"}, "time": [8, 9]}, {"set": {"nodes": 2, "solver": "cg"}, "time": [4]}]})",
         "{\"nodes\": 1, \"solver\": \"cg\", \"tries\": [{\"time\": 8}, {\"time\": 9}]}\n{\"nodes\": 2, \"solver\": "
         "\"cg\", \"tries\": [{\"time\": 4}]}",
         "nodes=1 solver=cg time=8\nnodes=1 solver=cg time=9\nnodes=2 solver=cg time=4\n"}) {
        CAPTURE(text);
        CHECK(listing(text) == table);
    }
}

TEST_CASE("the first sheet of a workbook is a table") {
    CHECK(listing(workbook_with(sample_worksheet)) == "nodes; main wall time[s]: 1=21600 2=1.25");
    const std::string beside_margin =
        R"(<worksheet><sheetData><row><c r="C1" t="str"><v>size</v></c><c><v>1</v></c><c><v>2</v></c><c><v>4</v></c></row>)"
        R"(<row><c r="C2"><v>10</v></c><c><v>8</v></c><c><v>4</v></c><c><v>2.5</v></c></row></sheetData></worksheet>)";
    CHECK(listing(workbook_with(beside_margin)) == "size,p; main time: 10,1=8 10,2=4 10,4=2.5");
}

TEST_CASE("names that differ only in their Unicode form get a warning") {
    CHECK(warns(read_text("p,region,value\n1,L\u00F6sung,1\n2,Lo\u0308sung,2\n"), "are modeled apart"));
}

TEST_CASE("min is minutes in a name, unless a maximum stands beside it") {
    CHECK(listing("p,walltime_min\n1,3\n") == "p; main walltime_min[min]: 1=3");
    CHECK(listing("p,WallHours\n1,3\n2,30 min\n") == "p; main WallHours[Hours]: 1=3 2=0.5");
    CHECK(listing("p,time_min,time_max\n1,3,4\n", {.metrics = {"time_min"}}) == "p; main time_min: 1=3");
    CHECK(listing("p,metric,value\n1,time_min,3\n1,time_max,4\n", {.metrics = {"time_min"}}) ==
          "p; main time_min: 1=3");
}

TEST_CASE("the regions of a metric share one unit, or are different metrics") {
    CHECK(listing("p,region,value,unit\n1,a,500,ms\n1,b,2,s\n1,c,7,ops/s\n") ==
          "p; a time[s]: 1=0.5; b time[s]: 1=2; c time in op/s[ops/s]: 1=7");
}

TEST_CASE("m is minutes only among times") {
    CHECK(listing("p,wall\n1,5m\n2,3m\n") == "p; main wall[s]: 1=300 2=180");
    CHECK(listing("p,solver a\n1,1h 2m\n2,40m\n") == "p; main solver a[s]: 1=3720 2=2400");
    CHECK(listing("grid,p,time\n50m,1,8\n50m,2,4\n") == "p; main time grid=50m: 1=8 2=4");
    CHECK(listing("p,time\n1,8.5 ± 0.2 ms\n") == "p; main time[ms]: 1=8.5");
}

TEST_CASE("identifiers, places and timestamps are no parameters") {
    for (const auto* text :
         {"caseId,p,time\n7,1,8\n3,2,4\n", "exp_id,p,value\n7,1,8\n3,2,4\n", "rank,p,time\n2,1,8\n1,2,4\n",
          "p,time,Rank\n1,8,2\n2,4,1\n", "t0,p,time\n1700000000,1,8\n1700000900,2,4\n",
          "p,value,created_at\n1,8,1700000000000\n2,4,1700000900000\n",
          "day,p,time\n2025-03-01,1,8\n2025-03-01,2,4\n"}) {
        CAPTURE(text);
        CHECK(listing(text) == "p; main time: 1=8 2=4");
    }
    CHECK(listing("gpu_id,p,time\n0,1,8\n0,2,4\n1,1,6\n1,2,3\n") ==
          "p; main time gpu_id=0: 1=8 2=4; main time gpu_id=1: 1=6 2=3");
    CHECK(listing("rank,time\n1,8\n2,4\n") == "rank; main time: 1=8 2=4");
}

TEST_CASE("what describes the input is no metric, and a time per step is one") {
    CHECK(listing("time,p,file_mb\n8,1,1.5\n4,1,0.7\n") == "p,file_mb; main time: 1,1.5=8 1,0.7=4");
    CHECK(listing("p,minutes,size\n1,8,3\n") == "p,size; main minutes[minutes]: 1,3=8");
    check_refusal("p,score,size\n1,8,3\n1,8,4\n", "as in: --params p,size --metrics score");
    CHECK(listing("p,time,nnz\n1,8,1043\n1,4,517\n") == "p,nnz; main time: 1,1043=8 1,517=4");
    CHECK(listing("p,wall/step,efficiency\n1,8 ms,100 %\n2,9 ms,89 %\n") == "p; main wall/step[ms]: 1=8 2=9");
}

TEST_CASE("NaN beside a measurement costs its cell only") {
    CHECK(listing("p,time,gain\n1,8,NaN\n2,4,0.5\n") == "p; main time: 1=8 2=4; main gain: 2=0.5");
}

TEST_CASE("JSON is a table only if it is a list of like records") {
    for (const auto* text :
         {R"({"day": 3, "results": {"f": [[0.1, 0.2], [["1", "2"]], 21]}})",
          R"({"p": {"0": 1, "1": 2}, "time": {"0": 8, "1": 4}})", R"({"n": 3, "data": [[1, 8], [2, 4]]})",
          R"({"a": {"p": 1, "time": 8}, "b": {"p": 2, "time": 4}, "c": {"p": 4, "time": 2}})"}) {
        CAPTURE(text);
        check_refusal(text, "no list of like records");
    }
    CHECK(listing(R"({"p": [1, 2], "time": [8, 4]})") == "p; main time: 1=8 2=4");
    CHECK(listing(R"([{"shape": [2, 3], "time": 8}])") == "shape_1,shape_2; main time: 2,3=8");
}

TEST_CASE("text around JSON is passed over, but a record that is cut short is not") {
    const std::string json =
        "[\n"
        R"({"p": 1, "time": 8, "note": "a first run"},)"
        "\n"
        R"({"p": 2, "time": 4})"
        "\n]";
    std::string chatter;
    for (int line = 0; line < 150; ++line) {
        chatter += "warming up, 1, 2\n";
    }
    for (const auto& text : {chatter + json, "Result: " + json, "Hello\n" + json + "\nDone in 3 s\n"}) {
        CHECK(listing(text) == "p; main time: 1=8 2=4");
        CHECK(warns(read_text(text), "passed over text"));
    }
    check_refusal("{\"p\": 1, \"time\": 8}\n{\"p\": 2, \"ti", "in:2: this is not valid JSON");
}

TEST_CASE("a name that does not decode asks for the encoding, and a remark does not") {
    const std::string text = "p,region,value\n1,\xF8\xE0\xE3,8\n";
    check_refusal(text, "in:2: \"\uFFFD\uFFFD\uFFFD\" is not valid UTF-8. Name the file's encoding with --encoding");
    CHECK(listing(text, {.encoding = "CP1251"}) == "p; шаг time: 1=8");
    check_refusal("p,time (\xB5s)\n1,8\n", "in:1:");
    check_refusal("PARAMETER p\nPOINTS 1\nREGION \xF8\nDATA 8\n", "--encoding");
    CHECK(listing("# M\xE4rz\np,value,note\n1,8,sp\xE4t\n") == "p; main time: 1=8");
}

}  // namespace
}  // namespace scalescout::testing
