#include "base/random.hpp"
#include "formats/logs/mark_reader.hpp"
#include "formats/measurements/select.hpp"
#include "formats/write.hpp"
#include "tests/formats/listing.hpp"
#include "tests/support/files.hpp"

namespace scalescout::testing {
namespace {

formats::MarkReader reader_of(const std::vector<std::string>& templates, std::string_view lines,
                              std::optional<double> total = {}) {
    formats::MarkReader reader(templates, total);
    double stamp = 0;
    for (const auto line : split(lines, "\n")) {
        reader.add(line, reader.reads_time() ? std::nullopt : std::optional{++stamp});
    }
    return reader;
}

std::string marks_in(const std::vector<std::string>& templates, std::string_view lines,
                     std::optional<double> total = {}) {
    std::string text;
    for (const auto& mark : reader_of(templates, lines, total).marks()) {
        text += fmt::format("({:.6g} {:.6g})", mark.progress, mark.value);
    }
    return text;
}

TEST_CASE("rows with a progress are marks, and only a run that ends has a sample") {
    const auto result = read_text(
        "p,run,status,elapsed,progress,value\n4,2,ok,9,0.2,5\n2,1,ok,8,1,8\n4,2,ok,9,0,1\n"
        "2,1,ok,8,0.5,4\n4,2,ok,9,0.1,3\n1,3,ok,7,,7\n8,4,timeout,6,0.3,5\n8,4,timeout,6,,\n"
        "16,5,timeout,6,,\n32,6,ok,6,0,2\n64,7,failed,6,0.1,2\n");
    CHECK(listing(result.measurements) == "p; main time: 2=8 1=7 4=(0 1)(0.1 3)(0.2 5) 2=(0.5 4)(1 8) 8=(0.3 5)");
    CHECK(result.warnings.empty());
    std::vector<Status> statuses;
    std::ranges::transform(result.measurements.runs, std::back_inserter(statuses), &Run::status);
    using enum Status;
    CHECK(statuses == std::vector{ok, ok, ok, ok, timeout, timeout, failed});
}

TEST_CASE("without a column of runs, a progress that comes again starts another run") {
    const auto result = read_text("p,progress,value\n1,0.2,2\n1,0.1,1\n1,0.1,3\n1,0.2,4\n1,0.3,5\n1,,9\n");
    CHECK(listing(result.measurements) == "p; main time: 1=9 1=(0.1 1)(0.2 2) 1=(0.1 3)(0.2 4)(0.3 5)");
    CHECK(warns(result, "If it is a parameter"));
    check_refusal("p,run,progress,value\n1,1,0.1,5\n1,1,0.2,4\n", "in:3: the value falls from 5 to 4");
}

TEST_CASE("an ordinary column may be called progress") {
    CHECK(listing("p,progress,value\n1,10,2\n1,20,3\n") == "p,progress; main time: 1,10=2 1,20=3");
    CHECK(listing("progress,value\n0.1,2\n0.2,3\n") == "progress; main time: 0.1=2 0.2=3");
    CHECK(listing("p,progress,region,metric,value\n1,0.5,a,time,2\n") == "p,progress; a time: 1,0.5=2");
    CHECK(listing("p,progress,value\n1,0.5,2\n", {.parameters = {"p", "progress"}}) ==
          "p,progress; main time: 1,0.5=2");
    CHECK(warns(read_text("p,run,progress,value\n1,1,10,2\n1,1,20,3\n"), "shares from 0 to 1"));
}

TEST_CASE("marks survive writing, any order of rows, selection and a change of unit") {
    Random random(5);
    for (int trial = 0; trial < 30; ++trial) {
        Measurements made{
            .parameters = {trial % 2 == 0 ? "p" : "progress"}, .points = {{0.5}, {1}}, .series = {Series{}}};
        for (int run = 0; run < 6; ++run) {
            auto& course = made.series[0].courses.emplace_back(Course{.point = run < 3 ? 0U : 1U});
            for (Mark mark; mark.progress < 1 && (course.marks.size() < 2 || random.uniform() < 0.9);) {
                mark = {std::min(mark.progress + (0.2 * random.uniform()), 1.0), mark.value + random.uniform()};
                course.marks.push_back(mark);
            }
            if (!course.is_short()) {
                made.series[0].samples.push_back({course.point, course.marks.back().value});
            }
        }
        const auto text = formats::to_csv(made);
        auto back = read_text(text);
        CHECK(listing(back.measurements) == listing(made));
        CHECK(back.warnings.empty());
        auto rows = split(text, "\n");
        std::reverse(rows.begin() + 1, rows.end());
        auto reversed = read_text(fmt::format("{}\n", fmt::join(rows, "\n"))).measurements;
        std::ranges::reverse(reversed.series[0].samples);
        std::ranges::reverse(reversed.series[0].courses);
        CHECK(listing(reversed) == listing(made));
        formats::select(back, "in", {.where = {made.parameters[0] + "=1"}});
        CHECK(back.measurements.series[0].courses.size() == 3);
        CHECK(back.measurements.runs.size() == 3);
    }
    CHECK(listing("p,region,run,progress,value,unit\n1,a,1,,2,s\n1,b,1,0.1,500,ms\n1,b,1,0.2,1,s\n") ==
          "p; a time[s]: 1=2; b time[s]: 1=(0.1 0.5)(0.2 1)");
}

TEST_CASE("two files may both have a run 1") {
    const TemporaryFolder folder;
    folder.write("a.csv", "p,run,progress,value\n1,1,0.1,5\n1,1,0.2,6\n");
    folder.write("b.csv", "p,run,progress,value\n1,1,0.1,1\n1,1,0.3,2\n");
    const auto both = read(folder.path()).measurements;
    CHECK(listing(both) == "p; main time: 1=(0.1 5)(0.2 6) 1=(0.1 1)(0.3 2)");
    CHECK(listing(formats::to_csv(both)) == listing(both));
}

TEST_CASE("progress is read as programs print it") {
    CHECK(marks_in({"step {done} of {total}"}, "hello\nstep 1 of 4\nstep 1 of 4\nstep 2 of 4.") == "(0.25 2)(0.5 4)");
    CHECK(marks_in({"{percent}%"}, " 10%|#\r\x1B[1m 20%|##\n 30%|###") == "(0.1 1)(0.2 1)(0.3 2)");
    CHECK(marks_in({"{done}"}, "1 by 2 grid\n0 1.5\n10 2.5\n4000 atoms", 100) == "(0 2)(0.1 3)");
    CHECK(marks_in({"step:{done}/{total} t:{time}ms"}, "step:1/8 t:500ms\nstep:2/8 t:750ms") ==
          "(0.125 0.5)(0.25 0.75)");
    CHECK(marks_in({"run {total}", "Time = {done}", "ExecutionTime = {time} s"},
                   "run 10\nTime = 1\nExecutionTime = 3 s\nTime = 2\nExecutionTime = 4 s\nTime = 3") ==
          "(0.1 3)(0.2 4)");
    CHECK(marks_in({"Step {done}", "clock {time}"}, "clock 1:30\nStep 1\nclock 2:00\nStep 2", 2) == "(0.5 90)(1 120)");
    CHECK(marks_in({"main: {step_time} elapsed"}, "main: 2 elapsed\nmain: 1 elapsed", 4) == "(0.25 2)(0.5 3)");
    CHECK(marks_in({"t={done}"}, "t=0.6\nt=1.2", 1) == "(0.6 1)(1 2)");
    for (const auto* bad : {"step {done}", "step {n} of {total}", "took {time}", "{done} {percent}"}) {
        CHECK_THROWS_AS(reader_of({bad}, ""), InputError);
    }
}

TEST_CASE("stamps add the start-up to a program's own clock, however late its output comes") {
    formats::MarkReader reader(std::vector<std::string>{"{percent}% {time} s"});
    reader.add("10% 1 s", 7);
    reader.add("20% 2 s", 7);
    CHECK(reader.marks().front().value == 6);
    CHECK(reader.marks().back().value == 7);
}

TEST_CASE("many marks are thinned evenly, and none is changed") {
    for (const int steps : {299, 300, 301, 20011}) {
        formats::MarkReader reader(std::vector<std::string>{"step {done}"}, steps);
        for (int step = 1; step <= steps; ++step) {
            reader.add(fmt::format("step {}", step), step);
        }
        const auto marks = reader.marks();
        CHECK(marks.size() <= formats::MarkReader::most_marks);
        CHECK(marks.size() >= formats::MarkReader::most_marks / 2);
        CHECK(marks[4].value == 5);
        CHECK(marks.back().progress == 1);
        for (std::size_t index = 10; index + 1 < marks.size(); ++index) {
            CHECK(marks[index].progress == marks[index].value / steps);
            CHECK(marks[index].value - marks[index - 1].value == marks[9].value - marks[8].value);
        }
    }
}

TEST_CASE("a count that restarts, and a template that never matches, are explained") {
    const auto restarted = reader_of({"step {done}"}, "step 1\nstep 2\nnext\nstep 1\nstep 3", 10);
    CHECK(restarted.fault().value_or(formats::MarkReader::Fault{}).line == 4);
    CHECK(restarted.marks().empty());
    CHECK(reader_of({"step {done}"}, "step 10\nstep 20", 10).fault().has_value());
    CHECK(reader_of({"step {done} of {total}"}, "grid 4\ne=1\ne=2\nStep 1/9\nStep 2/9")
              .unmatched()
              .ends_with(R"(closest: "Step 1/9", "e=1")"));
    check_refusal("a\nstep 2 5 s\nstep 1 6 s\n", "in:3: the progress goes back from 20% to 10%",
                  {.progress = {"step {done} {time} s"}, .progress_total = "10"});
}

TEST_CASE("logs give marks, also where a limit cut them off or the last line is half written") {
    const TemporaryFolder folder;
    folder.write("a.out", "n = 1\nstep 1 at 2 s\nstep 2 at 3 s\nTotal 4\n");
    folder.write("b.out", "n = 2\nstep 1 at 5 s\n*** JOB 1 ON n CANCELLED AT x DUE TO TIME LIMIT ***\n");
    folder.write("c.out", "n = 4\nstep 1 at 12.5 s\nstep 2 at 1");
    const auto result = read(
        folder.path(),
        {.extract = {"n = {n}", "Total {time}"}, .progress = {"step {done} at {time}"}, .progress_total = "2 * n"});
    CHECK(listing(result.measurements) == "n; main time[s]: 1=4 1=(0.5 2)(1 4) 2=(0.25 5) 4=(0.125 12.5)");
    CHECK(listing("10% 2 s\n", {.progress = {"{percent}% {time} s"}}) == "run; main time[s]: 0=(0.1 2)");
}

}  // namespace
}  // namespace scalescout::testing
