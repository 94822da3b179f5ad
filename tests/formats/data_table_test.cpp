#include "formats/table/data_table.hpp"

#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include <cmath>

#include "tests/support/files.hpp"

namespace scalescout::formats {
namespace {

TEST_CASE("a table from a German spreadsheet keeps its numbers, words and gaps") {
    const testing::TemporaryFolder folder;
    const auto table = read_data_table(folder.write(
        "t.csv", "\xEF\xBB\xBFkernel;Time (ms);misses\r\n\"a;b\";1,5;NA\r\nc;2;7\r\nd;3;broken\r\ne;4;9\r\n"));
    REQUIRE(table.rows() == 4);
    CHECK_FALSE(table.at("kernel").is_numeric());
    CHECK(table.at("kernel").texts[0] == "a;b");
    CHECK(table.at("time").numbers == std::vector{1.5, 2.0, 3.0, 4.0});
    CHECK(table.at("Time (ms)").unit == "ms");
    CHECK(std::isnan(table.at("misses").numbers[0]));
    REQUIRE(table.warnings.size() == 1);
    CHECK(table.warnings[0].find("t.csv:4: column \"misses\"") != std::string::npos);
    CHECK_THROWS_WITH_AS((void)table.at("hits"), doctest::Contains("no column \"hits\""), InputError);
}

TEST_CASE("a table of text keeps its rows, whatever its cells mention") {
    const testing::TemporaryFolder folder;
    for (const std::string last : {"none", "7"}) {
        const auto table = read_data_table(folder.write(
            "t.tsv",
            "name\twhat\tcommit\na\tone, 2, 3\tf00\nb\tfour, five, six\tba4\nc\tsix, 7, 8\tab\nd\t9, 10, 11\t" + last +
                "\n"));
        CHECK(table.at("name").texts == std::vector<std::string>{"a", "b", "c", "d"});
        CHECK(table.at("what").texts[0] == "one, 2, 3");
    }
}

TEST_CASE("a first row without a value is no header") {
    const testing::TemporaryFolder folder;
    for (const std::string cell : {"n/a", "-", "OOM", "timeout"}) {
        const auto table = read_timed_table(folder.write("t.csv", "id,time\na," + cell + "\nb,3\nc,12\n"), "");
        CHECK(table.times == std::vector{3.0, 12.0});
        CHECK(table.warnings.at(0).find("t.csv:2: left out 1 row") != std::string::npos);
    }
}

TEST_CASE("times follow their metric, unit and outcome, and other metrics become columns") {
    const testing::TemporaryFolder folder;
    const auto file = folder.write("t.csv",
                                   "n,metric,value,unit,exit code\n1,memory,2,KiB,0\n1,wall time,500,ms,0\n"
                                   "2,wall time,2,min,0\n3,wall time,7,s,139\n");
    const auto table = read_timed_table(file, "");
    CHECK(table.times == std::vector{0.5, 120.0});
    CHECK(table.unit == "s");
    CHECK(table.at("memory").numbers[0] == 2048);
    CHECK(std::isnan(table.at("memory").numbers[1]));
    CHECK(table.at("exit code").is_bookkeeping);
    CHECK(read_timed_table(file, "memory").unit == "B");
    CHECK_THROWS_WITH_AS((void)read_timed_table(file, "energy"), doctest::Contains("--time"), InputError);
}

}  // namespace
}  // namespace scalescout::formats
