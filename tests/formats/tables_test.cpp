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

}  // namespace
}  // namespace scalescout::testing
