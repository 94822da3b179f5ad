#include "formats/binary/zip.hpp"
#include "formats/extrap/experiment.hpp"
#include "tests/formats/listing.hpp"
#include "tests/support/files.hpp"

namespace scalescout::testing {
namespace {

const std::string two_points = "p,n; a->b time: 2,10=1.5 2,10=2.5 4,10=3";

TEST_CASE("Extra-P text reads the same however it was typed") {
    for (const char* text : {
             "PARAMETER p\nPARAMETER n\nPOINTS ( 2 10 ) ( 4 10 )\nREGION a->b\nMETRIC time\nDATA 1.5 2.5\nDATA 3\n",
             "My study\r\n\r\nparameter p n\r\npoints (2,10)\r\npoints (4, 10)\r\nregion a->b\r\ndata 1.5, 2.5\r\ndata "
             "3",
             "\xEF\xBB\xBF# note\nPARAMETER\tp\tn\nPOINTS (2\t10)(4\t10)\n  REGION a->b\nDATA 1,5;2,5\nDATA 3 # "
             "ok\n",
         }) {
        CAPTURE(text);
        CHECK(listing(text) == two_points);
    }
}

TEST_CASE("bad Extra-P text is refused with its line") {
    const std::string start = "PARAMETER p\nPOINTS 1 2\nREGION a\n";
    check_refusal(start, "ends before any DATA");
    check_refusal(start + "DATA 1\n", R"(in:4: region "a" has 1 DATA lines for 2 POINTS)");
    check_refusal(start + "DATA 1\nDATA 2\nDATA 3\n", "in:6: there are more DATA lines");
    check_refusal(start + "DATA 1\nDATA inf\n", "in:5: a value");
    check_refusal(start + "DATA 1\nDATA two\n", R"(in:5: "two" is not a number)");
    check_refusal("PARAMETER p n\nPOINTS (1 2) (3)\n", "in:2: a point has 1 values");
}

TEST_CASE("Extra-P's JSON layouts, JSON Lines and TaLPas give the same measurements") {
    for (const char* text : {
             R"({"parameters": ["p", "n"], "measurements": {"a->b": {"time": [
                {"point": [2, 10], "values": [1.5, 2.5]}, {"point": [4, 10], "values": [3]}]}}})",
             R"({"params": {"p": 2, "n": 10}, "callpath": "a->b", "value": [1.5, 2.5]}

                {"params": {"n": 10, "p": 4}, "callpath": "a->b", "metric": "time", "value": 3})",
             R"({"parameters":{"p":2;"n":10};"metric":"time";"callpath":"a->b";"value":1.5}
                {"parameters":{"p":2;"n":10};"metric":"time";"callpath":"a->b";"value":2.5}
                {"parameters":{"p":4;"n":10};"metric":"time";"callpath":"a->b";"value":3})",
         }) {
        CAPTURE(text);
        CHECK(listing(text) == two_points);
    }
    CHECK(listing(read(project_path("tests/formats/samples/ids.json")).measurements) == two_points);
}

TEST_CASE("a NaN costs a warning, and lists of values may be nested") {
    const auto result = read_text("PARAMETER p\nPOINTS 2\nDATA 1 nan\n");
    CHECK(listing(result.measurements) == "p; main time: 2=1");
    CHECK(warns(result, "in:3: passed over 1 value(s) that are NaN"));
    CHECK(listing(R"({"params": {"p": 2}, "value": [[1, 2], [3]]})") == "p; main time: 2=1 2=2 2=3");
}

TEST_CASE("bad JSON is refused with its line") {
    const std::string first = "{\"params\": {\"p\": 1}, \"value\": 1}\n";
    check_refusal(first + R"({"params": {"p": 2}, "val)", "in:2: this is not valid JSON");
    check_refusal(first + R"({"params": {"p": 2}, "value": Infinity})", "in:2: a value");
    check_refusal(first + R"({"params": {"q": 2}, "value": 2})", "in:2:");
    check_refusal(first + R"({"params": {"p": 2, "q": 2}, "value": 2})", "in:2: this line has parameters");
    check_refusal(R"({"name": "package"})", "in:1: this JSON is from no known tool");
}

TEST_CASE("options pick parameters, metrics and points in any format") {
    const std::string text = "PARAMETER p n\nPOINTS (1 5) (2 5) (2 6)\nDATA 1\nDATA 2\nDATA 3\n";
    CHECK(listing(text, {.parameters = {"p"}, .where = {"n == 5"}}) == "p; main time: 1=1 2=2");
    CHECK(listing(text, {.categories = {"n"}}) == "p; main time n=5: 1=1 2=2; main time n=6: 2=3");
    check_refusal(text, R"(there is no metric "energy". Choose from "time")", {.metrics = {"energy"}});
}

TEST_CASE("an experiment that Extra-P saved gives its values, or else its statistics") {
    const auto kept = read(project_path("tests/formats/samples/values-4.2.5.extra-p"));
    CHECK(listing(kept.measurements) == listing(read(project_path("tests/formats/samples/small.txt")).measurements));
    CHECK(kept.warnings.empty());

    const auto path = project_path("tests/formats/samples/statistics-4.2.5.extra-p");
    const auto means = read(path);
    CHECK(listing(means.measurements) == "p; main time: 2=5 4=9 8=17 16=33 32=65");
    CHECK(warns(means, "holds statistics"));
    CHECK(listing(formats::read_as(path, {}, {.measure = classic::Measure::median}).measurements) ==
          "p; main time: 2=4 4=8 8=16 16=32 32=64");
}

TEST_CASE("an experiment that we saved reads back, and damage to it is noticed") {
    auto bytes =
        formats::to_experiment(read_text("p,n,region,value\n2,10,a->b,1.5\n4,10,a->b,3\n2,10,a->b,2.5\n").measurements);
    CHECK(listing(bytes) == two_points);
    check_refusal(bytes.substr(0, bytes.size() / 2), "damaged or cut short");
    bytes[bytes.find("1.5")] = '7';
    check_refusal(bytes, "checksum");
}

TEST_CASE("the tags in an experiment are no part of a name") {
    CHECK(listing(formats::to_zip(
              {{"experiment.json", R"({"parameters": ["p"], "measurements": {"a->b\u0003{\"gpu\": true}":
        {"time": [{"coordinate": [2], "mean": 3, "repetitions": 1}]}}})"}})) == "p; a->b time: 2=3");
}

}  // namespace
}  // namespace scalescout::testing
