#include "tests/formats/listing.hpp"

namespace scalescout::testing {
namespace {

TEST_CASE("a CSV file reads the same however it was saved") {
    std::string wide = "\xFF\xFE";
    for (const char letter : std::string_view("p\tvalue\r\n4\t1.5\r\n2048\t-1200.25\r\n")) {
        wide.append(1, letter).append(1, '\0');
    }
    for (const std::string& text : std::vector<std::string>{
             "p,value\n4,1.5\n2048,-1200.25\n",
             "p,value\r4,1.5\r2048,-1200.25",
             "\xEF\xBB\xBFp,VALUE\r\n4,1.5\r\n2048,-1200.25\r\n",
             "p;value\n4;1,5\n2.048;-1.200,25\n",
             "p,value\n4,1.5\n\"2,048\",\"-1,200.25\"\n",
             "p,value\n\"4\",\"1,5\"\n2048,\"\u22121\u202F200,25\"\n",
             "sep=;\np;value\n4;1.5\n2048;-1.20025D+03\n",
             "Scaling study, March\n\n p , value ,,\n,,,\n4.0, +1.5 ,,\n\n2048,-1200.25,,\n",
             "# p value\n4   1.5\n2048\t-1200.25\n",
             "| p | value |\n|---|---|\n| 4 | 1.5 |\n| 2048 | -1200.25 |\n",
             ",p,value\n0,4,1.5\n1,2048,-1200.25\n",
             "p,value\n4,1.5\np,value\n2048,-1200.25\nTotal,-1198.75\n",
             "```csv\np,value\n4,1.5\n2048,-1200.25\n```\n",
             wide,
         }) {
        CAPTURE(text);
        CHECK(listing(text) == "p; main time: 4=1.5 2048=-1200.25");
    }
}

TEST_CASE("a mark that may group thousands is not guessed") {
    const std::string text = "p;value\n4;1.250\n";
    check_refusal(text, R"(in:2: "1.250" in column "value" may mean 1.25 or 1250. Pass --decimal)");
    check_refusal("p,time,version\n4,1.250,\"2,1\"\n", "may mean 1.25 or 1250", {.parameters = {"p"}});
    CHECK(listing(text, {.decimal = '.'}) == "p; main time: 4=1.25");
    CHECK(listing(text, {.decimal = ','}) == "p; main time: 4=1250");
}

TEST_CASE("a table without a value column says what it took for what") {
    const std::string text = "nodes;size;Runtime (s);energy\n1;10;8,5;100\n2;10;4,5;110\n";
    const auto result = read_text(text);
    CHECK(listing(result.measurements) ==
          "nodes,size; main Runtime[s]: 1,10=8.5 2,10=4.5; main energy: 1,10=100 2,10=110");
    CHECK(warns(result, R"(took "nodes", "size" as parameters and "Runtime", "energy" as metrics)"));
    CHECK(listing(text, {.parameters = {"nodes"}, .metrics = {"ENERGY"}}) == "nodes; main energy: 1=100 2=110");
    check_refusal("a,b,c\n1,1,1\n1,2,2\n2,1,1\n2,2,2\n", "Name the columns with --params and --metrics");
}

TEST_CASE("values with units are brought to one") {
    CHECK(listing("p,value\n1,2 s\n2,500 ms\n4,0:01:30\n") == "p; main time[s]: 1=2 2=0.5 4=90");
    CHECK(listing("p,time (ms)\n-,ms\n1,2\n") == "p; main time[ms]: 1=2");
    check_refusal("p,value\n1,2 s\n2,5 MB\n", "in:3:");
}

TEST_CASE("text columns set series apart, and --where picks rows") {
    const std::string text = "p,machine,value\n1,a,1\n2,a,2\n1,b,3\n2,b,4\n";
    CHECK(listing(text) == "p; main time machine=a: 1=1 2=2; main time machine=b: 1=3 2=4");
    CHECK(listing(text, {.where = {"machine=b", "p > 1"}}) == "p; main time machine=b: 2=4");
    check_refusal(text, "--where", {.where = {"p > 9"}});
}

TEST_CASE("names that nearly agree stay apart, with a warning") {
    CHECK(
        warns(read_text("p,metric,value\n1,time,1\n2,Time.,2\n"), R"("main time" and "main Time." are modeled apart)"));
    CHECK(read_text("p,metric,value\n1,time,1\n2,times,2\n").warnings.empty());
}

TEST_CASE("rows of one run are charged once, and only finished runs give values") {
    const auto measured = read_text(
                              "p,region,value,run,round,status,elapsed,cost,meta_host\n"
                              "4,a,1,r1,1,ok,3,12,n01\n4,b,2,r1,1,ok,3,12,n01\n"
                              "8,a,9,r2,2,timeout,60,480,\n16,,,r3,2,pending,,99,\n2,,,r4,2,FAILED,1,2,\n")
                              .measurements;
    CHECK(listing(measured) == "p; a time: 4=1; b time: 4=2");
    REQUIRE(measured.runs.size() == 4);
    CHECK(measured.runs[0].cost == 12);
    CHECK(measured.runs[0].meta == Labels{{"meta_host", "n01"}});
    CHECK(measured.runs[1].status == Status::timeout);
    CHECK(measured.runs[1].elapsed == 60);
    CHECK(measured.runs[2].status == Status::pending);
    CHECK(measured.runs[3].status == Status::failed);
}

TEST_CASE("one run may span categories, but equal numbers on two machines are two runs") {
    CHECK(read_text("p,category_phase,value,run,cost\n4,a,1,1,12\n4,b,2,1,12\n").measurements.runs.size() == 1);
    CHECK(read_text("p,category_site,value,run,cost\n4,a,1,1,4\n4,b,2,1,8\n").measurements.runs.size() == 2);
}

TEST_CASE("zeros, negative values and a header alone are ordinary") {
    CHECK(listing("p,offset,value\n0,0,0\n1,0,-2\n") == "p,offset; main time: 0,0=0 1,0=-2");
    CHECK(listing("p,n,value\n") == "p,n");
}

TEST_CASE("bad CSV is refused with its line") {
    check_refusal("", "in:1: the file is empty");
    check_refusal("p,value\n1,2\n\x01\x02", "in:3: this is binary data");
    check_refusal("p,value\n1,2\n2,NaN\n", R"(in:3: "NaN" in column "value" is not a finite number)");
    check_refusal("p,n,value\n1,2,3\n2,4\n", "in:3: this row has 2 cells");
    check_refusal("p,value\n1,2\n2,4,5\n", "in:3: this row has 3 cells");
    check_refusal("p,value\n1,2\n-2,4\n", R"(in:3: the parameter "p" is -2)");
    check_refusal("p,region,value\n1,a,2\n2,\"b", "in:3: a quote opens here");
    check_refusal("p,p,value\n1,2,3\n", "in:1: two columns");
    check_refusal("no numbers here\n", "this is no plain table");
    check_refusal("p,value,status\n1,2,maybe\n", "in:2: no row has a status");
}

}  // namespace
}  // namespace scalescout::testing
