// The values are those of each profiler's own report on the recordings in tests/fuzz/seeds/profiles.
#include "formats/text/text.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/profile.hpp"
#include "tests/formats/listing.hpp"
#include "tests/support/files.hpp"

namespace scalescout::testing {
namespace {

std::string recording(const std::string& name) {
    return formats::load_bytes(project_path("tests/fuzz/seeds/profiles/" + name));
}

/// The sum over the paths that end in a function, or over all.
double flat_value(const Measurements& measured, std::string_view metric, std::string_view function = {}) {
    double sum = 0;
    for (const auto& series : measured.series) {
        const auto name = bare_name(frame_of(call_path(series.region).back()).name);
        sum += series.metric == metric && (function.empty() || name == function) ? series.samples.at(0).value : 0;
    }
    return sum;
}

bool has_path_ending(const Measurements& measured, std::string_view end) {
    return std::ranges::any_of(measured.series, [&](const Series& series) { return series.region.ends_with(end); });
}

TEST_CASE("perf script gives the samples of perf report, as seconds") {
    const auto measured = read_text(recording("perf.txt")).measurements;
    CHECK(flat_value(measured, "self_time", "simulate") == doctest::Approx(0.22));
    CHECK(flat_value(measured, "self_time", "checksum") == doctest::Approx(0.07));
    CHECK(flat_value(measured, "self_time") == doctest::Approx(0.31));
    CHECK(has_path_ending(measured, "main->take_next->__memmove_avx_unaligned_erms [libc.so.6]"));
    CHECK(measured.series.back().sample_period == doctest::Approx(0.01));
}

TEST_CASE("perf script may lack stacks, and may have source lines and other events") {
    CHECK(listing("app 7 [001] 1.5: 200 cycles:u: 11 _Z5solvei+0x1 (/home/app)\n"
                  "app 7 [001] 1.6: 300 cycles:u: 12 _Z5solvei+0x2 (/home/app)\n") ==
          "run; main sample_period: 1=250; solve(int) self_cycles: 1=500");
    const auto read = read_text(
        "my app 7/8 1.5: 9 cycles:\n\t11 f+0x1 (inlined)\n  a.c:3 (inlined)\n\t11 main+0x1 (/a)\n  a.c:8\n\n"
        "my app 7/8 1.6: 9 branches:\n\t12 main+0x2 (/a)\n");
    CHECK(listing(read.measurements) == "run; main sample_period: 1=9; main (a.c:8)->f (a.c:3) self_cycles: 1=9");
    CHECK(warns(read, "1 sample(s) of other events"));
}

TEST_CASE("callgrind gives the instructions of callgrind_annotate, with calls and places") {
    const auto measured = read_text(recording("callgrind.txt")).measurements;
    CHECK(flat_value(measured, "self_instructions") == doctest::Approx(6'898'456).epsilon(1e-9));
    CHECK(flat_value(measured, "self_instructions", "simulate") == 3'310'000);
    CHECK(flat_value(measured, "self_instructions", "__memcpy_avx_unaligned_erms") == doctest::Approx(61'545));
    CHECK(flat_value(measured, "calls", "take_next") == 500);
    CHECK(has_path_ending(measured, "main (orders.cpp:29)->checksum(unsigned int) (orders.cpp:15)"));
}

TEST_CASE("a function's cost goes to its callers by what their calls cost, and recursion adds no path") {
    CHECK(listing("events: Ir\nfn=main\n1 1\ncfn=a\ncalls=1 1\n1 31\ncfn=f\ncalls=3 1\n1 10\nfn=a\n1 1\ncfn=f\ncalls=1 "
                  "1\n1 30\n"
                  "fn=f\n1 30\ncfn=f'2\ncalls=4 1\n1 10\nfn=f'2\n1 10\n") ==
          "run; main self_instructions: 1=1; main->a self_instructions: 1=1; main->a calls: 1=1; main->f "
          "self_instructions: 1=10; main->f calls: 1=6; main->a->f self_instructions: 1=30; main->a->f calls: 1=2");
}

TEST_CASE("cProfile gives the times and calls of pstats") {
    const auto measured = read_text(recording("cprofile.prof")).measurements;
    CHECK(flat_value(measured, "self_time") == doctest::Approx(0.058961595));
    CHECK(flat_value(measured, "calls") == doctest::Approx(192'944).epsilon(1e-9));
    CHECK(flat_value(measured, "self_time", "checksum") == doctest::Approx(0.045521244));
    CHECK(has_path_ending(measured, "_clear_cache [logging/__init__.py:1415]->dict.clear [built-in]"));
}

TEST_CASE("gprof gives its flat profile's times and calls, under their callers") {
    const auto measured = read_text(recording("gprof.txt")).measurements;
    CHECK(flat_value(measured, "self_time", "simulate") == 0.45);
    CHECK(flat_value(measured, "self_time") == doctest::Approx(0.61));
    CHECK(flat_value(measured, "calls", "take_next") == 60'000);
    CHECK(has_path_ending(measured, "main->checksum(unsigned int)"));
}

TEST_CASE("folded stacks add up to the samples that py-spy took") {
    const auto measured = read_text(recording("py-spy.txt")).measurements;
    CHECK(flat_value(measured, "self_samples") == 440);
    CHECK(has_path_ending(measured, "Manager._clear_cache [logging/__init__.py:1423]"));
    CHECK(listing("main;_Z1fv 2\r\nmain;g h 1\r\nmain;_Z1fv 3\r\n") ==
          "run; main sample_period: 1=1; main->f() self_samples: 1=5; main->g h self_samples: 1=1");
}

TEST_CASE("the summaries of Nsight Systems and rocprof give each kernel's time and calls") {
    for (const auto* name : {"nsys.csv", "rocprof.csv"}) {
        const TemporaryFolder folder;
        folder.write("n4.csv", recording(name));
        const auto measured = read(folder.path(), {.extract_name = "n{n}.csv"}).measurements;
        CHECK(measured.parameters == std::vector<std::string>{"n"});
        CHECK(flat_value(measured, "self_time", "stencil") == 3e6);
        CHECK(flat_value(measured, "calls", "reduce") == 10);
        CHECK(measured.series.at(0).unit == "ns");
    }
}

TEST_CASE("ranks are averaged, and a path that a run lacks took nothing there") {
    const TemporaryFolder folder;
    folder.write("p1.0", "main;f 4\n");
    folder.write("p2.0", "main;f 4\nmain;g 6\n");
    folder.write("p2.1", "main;f 2\n");
    CHECK(listing(read(folder.path(), {.metrics = {"self_samples", "max_self_samples"}, .extract_name = "p{p}.{rank}"})
                      .measurements) ==
          "p; main->f self_samples: 1=4 2=3; main->f max_self_samples: 2=4; main->g self_samples: 1=0 2=3; main->g "
          "max_self_samples: 2=6");
}

TEST_CASE("a profile is scaled to the time that the longest run took without the profiler") {
    const auto read = read_text(
        "n,region,metric,value\n1,main,time,1\n2,main,time,2\n1,a->b,self_time,4\n2,a->b,self_time,6\n2,a,self_time,"
        "2\n");
    CHECK(listing(read.measurements) == "n; main time: 1=1 2=2; a->b self_time: 1=1 2=1.5; a self_time: 1=0 2=0.5");
    CHECK(warns(read, "4.0 times its time without the profiler"));
}

TEST_CASE("a faulty profile is refused with its remedy") {
    using namespace std::string_literals;
    check_refusal("PERFILE2\0\0"s, "Convert it with: perf script -i");
    check_refusal("main;f 1\nmain;g 2\nmain;h 3\nmain;i\n", ":4: \"main;i\" does not end in a count");
    const auto callgrind = recording("callgrind.txt");
    check_refusal(callgrind.substr(0, callgrind.rfind("\nfn=")), "cut short");
    check_refusal(recording("cprofile.prof").substr(0, 900), "cut short");
    // Marshal's mark of a code object.
    check_refusal("{)\3c"s, "an object that no profile does");
}

TEST_CASE("a brief path keeps the user's functions, and the ends of what a library does") {
    CHECK(brief_path("_start->main (a.c:1)->void ns::f<int>(int) const->a [l]->b [l]->c [l]->d [l]") ==
          "main->ns::f->a->...->d");
    CHECK(brief_path("exec [built-in]-><module> (a.py:1)->(anonymous namespace)::S::operator()(int)") ==
          "<module>->S::operator()");
}

}  // namespace
}  // namespace scalescout::testing
