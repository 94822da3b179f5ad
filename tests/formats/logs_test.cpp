#include "base/random.hpp"
#include "formats/logs/template.hpp"
#include "formats/text/text.hpp"
#include "tests/formats/listing.hpp"
#include "tests/support/files.hpp"

namespace scalescout::testing {
namespace {

std::string found_by(const std::string& pattern, const std::string& line) {
    const auto texts = formats::Template(pattern).match(line);
    return texts ? fmt::format("{}", fmt::join(*texts, "|")) : "none";
}

TEST_CASE("a field is a whole number, duration, size or word") {
    CHECK(found_by("time: {t} s", "Total  time:2.0000e-01 s") == "2.0000e-01");
    CHECK(found_by("time: {t} s", "walltime: 2 s") == "none");
    CHECK(found_by("time: {t} s", "time: 2 ms") == "none");
    CHECK(found_by("real {t}", "real\t1m12.271s") == "1m12.271s");
    CHECK(found_by("took {t}", "took 2 min 5 s, or so") == "2 min 5 s");
    CHECK(found_by("took {t} h", "took 1 h 0 min 2.5 s.") == "1 h 0 min 2.5 s");
    CHECK(found_by("took {t}", "took 2 s, 5 ms each") == "2 s");
    CHECK(found_by("took {t}", "took 2 min 5 steps") == "2 min");
    CHECK(found_by("took {t}", "It took 1.5.") == "1.5");
    CHECK(found_by("mem={m}", "mem=12 GiB, rank 3") == "12 GiB");
    CHECK(found_by("n={n}", "n=12,m=4") == "12");
    CHECK(found_by("{t} s", "t=12.5 s") == "12.5");
    CHECK(found_by("{region} {_} ({t} s)", "main->f() 7 (3 s)") == "main->f()|3");
    CHECK(found_by(R"({"t": {t}})", R"({"t": 4})") == "4");
    for (const auto* bad : {"no field", "{a}{b}", "{a} {a}", "{_}"}) {
        CHECK_THROWS_AS(formats::Template{bad}, InputError);
    }
}

TEST_CASE("no number is cut, however a program prints it") {
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        const double value = random.log_uniform(1e-9, 1e9);
        const auto text = fmt::format(fmt::runtime(std::array{"{:e}", "{:.12f}", "{:+G}", "{}"}[trial % 4]), value);
        CHECK(found_by("took {t}", "took   " + text + ", or so") == text);
        CHECK(found_by("{t} s", "[0] " + text + " s") == text);
    }
}

TEST_CASE("each log is a run, and one that lacks a value has failed") {
    const TemporaryFolder folder;
    folder.write("a.out", "Total time: 9 s\nTotal\u00A0time: \x1B[1m8\x1B[0m s\nRunning on 1 nodes\n");
    folder.write("b.out", std::string("Running on 2 nodes\r\n\0\xFF\r\nTotal time: 4,5 s\r\n", 42));
    folder.write("c.out", "Running on 4 nodes\nTotal time: NaN s\n");
    folder.write("d.out", "Running on 8 nodes\n*** JOB 1 ON n CANCELLED AT x DUE TO TIME LIMIT ***\n");
    folder.write("e.out", "");
    const auto result = read(folder.path(), {.extract = {"Running on {nodes} nodes", "Total time: {time} s"}});
    CHECK(listing(result.measurements) == "nodes; main time[s]: 1=8 2=4.5");
    REQUIRE(result.measurements.runs.size() == 4);
    CHECK(result.measurements.runs[2].status == Status::failed);
    CHECK(result.measurements.runs[3].status == Status::timeout);
    CHECK(warns(result, "c.out"));
    CHECK(warns(result, "e.out"));
    CHECK(warns(result, "took the last"));
}

TEST_CASE("names give parameters, for logs and for tables") {
    const TemporaryFolder folder;
    const std::vector logs{folder.write("p2_n10.log", "solve took 3 s\nio took 1 s\n"),
                           folder.write("p4_n10.log", "solve took 2 s\n")};
    const ReadOptions options{.extract = {"{region} took {time} s"}, .extract_name = "p{p}_n{n}.log"};
    CHECK(listing(read_all(logs, options).measurements) == "p,n; solve time[s]: 2,10=3 4,10=2; io time[s]: 2,10=1");
    folder.write("cg/2/t.csv", "n,value\n10,3\n");
    folder.write("cg/4/t.csv", "n,value\n10,2\n");
    const auto tables = read(folder.path(), {.extract_name = "{solver}/{p}/*.csv"});
    CHECK(listing(tables.measurements) == "p,n; main time solver=cg: 2,10=3 4,10=2");
    CHECK(warns(tables, "p2_n10.log"));
    CHECK(warns(read(folder.path() / "cg"), "count as repetitions"));
}

TEST_CASE("one log may hold a sweep") {
    CHECK(listing("size = 1\ntime 3\nsize = 2\ntime 5\n", {.extract = {"size = {size}", "time {time}"}}) ==
          "size; main time: 1=3 2=5");
}

TEST_CASE("a fault in one of several files is placed in it") {
    const TemporaryFolder folder;
    const std::vector files{folder.write("a.csv", "p,value\n1,2\n2,3\n"),
                            folder.write("b.csv", "p,value\n4,1\n8,1\n16,oops\n")};
    CHECK_THROWS_WITH_AS((void)read_all(files), doctest::Contains("b.csv:4: \"oops\""), InputError);
}

TEST_CASE("text of no known format gets a template that reads it") {
    const auto text = formats::load_bytes(project_path("tests/formats/samples/go.txt"));
    check_refusal(text, "--extract 'BenchmarkSum/kind={kind}/size={size}-4 {_} {time} ns/op'");
    CHECK(listing(text, {.extract = {"BenchmarkSum/kind={kind}/size={size}-4 {_} {time} ns/op"}}) ==
          "size; main time[ns/op] kind=fast: 16=20.5 1000=900; main time[ns/op] kind=safe: 16=31 1000=1800");
}

TEST_CASE("text with a table in it is a log") {
    check_refusal("step energy\n1 2.5\n2 2.4 *\n3 2.3\nLoop time: 8 s\n", "--extract 'Loop time: {time} s'");
    check_refusal("2 timers\n\"f\" 1 7 x=1\n\"g\" 1 9 x=2\n1 event\n# name count mean\n\"size\" 1 4\n", "For a log");
    check_refusal("step energy\n1 2.5\n2 2.4 7\n3 2.3\n", "in:3: this row has 3 cells");
}

}  // namespace
}  // namespace scalescout::testing
