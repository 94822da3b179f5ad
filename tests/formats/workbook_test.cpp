#include "formats/binary/cursor.hpp"
#include "tests/formats/listing.hpp"
#include "tests/formats/samples.hpp"

namespace scalescout::testing {
namespace {

std::string workbook_of(const std::vector<std::string>& rows, const std::string& format = "General") {
    return workbook_with(worksheet_of(rows), format);
}

TEST_CASE("a stored number has one reading, whatever the cells of text or the options say") {
    const auto book = workbook_of({"p|time|note2", "#1|#7.375|3,2", "#2|#1.125|3,2"});
    CHECK(listing(book) == "p; main time: 1=7.375 2=1.125");
    CHECK(listing(book, {.decimal = ','}) == "p; main time: 1=7.375 2=1.125");
    CHECK(listing(R"([{"p": 1, "time": 7.375}])", {.decimal = ','}) == "p; main time: 1=7.375");
    check_refusal(workbook_of({"p|time", "#1|#2.5", "#2|1,250"}), "may mean 1.25 or 1250");
}

TEST_CASE("a number format tells a duration from a number") {
    for (const std::string format :
         {"[ss].00", R"(hh":"mm":"ss)", "[mm]", R"([$-409]h\:mm\:ss;@)", R"(d "days" h:mm:ss)"}) {
        CAPTURE(format);
        CHECK(listing(workbook_of({"p|time", "#1|@0.03125"}, format)) == "p; main time[s]: 1=2700");
    }
    for (const std::string format : {"0.00E+00", "[Red]0.0", R"(0.0 "shots")", "#,##0_);(#,##0)"}) {
        CAPTURE(format);
        CHECK(listing(workbook_of({"p|time", "#1|@0.03125"}, format)) == "p; main time: 1=0.03125");
    }
    CHECK(listing(workbook_of({"p|time", "#1|@3"}, R"(0.0 "ms")")) == "p; main time[ms]: 1=3");
    CHECK(warns(read_text(workbook_of({"p|time", "#1|@0.5"}, "h:mm")), "hours and minutes"));
}

TEST_CASE("dates and truth values are no parameters") {
    const auto book = workbook_of(
        {"when|smt|p|time", "@45292|?1|#1|#8", "@45293|?1|#2|#4", "@45293|?0|#1|#6", "@45292|?0|#2|#3"}, "dd/mm/yyyy");
    CHECK(listing(book) == "p; main time smt=true: 1=8 2=4; main time smt=false: 1=6 2=3");
    CHECK(listing(book, {.where = {"when=2024-01-01"}}) == "p; main time smt=true: 1=8; main time smt=false: 2=3");
}

TEST_CASE("spaces around a name split no series") {
    const auto* one = "p; io time: 1=8 2=4";
    CHECK(listing(workbook_of({"p|region|value", "#1|io |#8", "#2| io|#4"})) == one);
    CHECK(listing(R"([{"p": 1, "region": "io ", "time": 8}, {"p ": 2, "region": " io", "time": 4}])") == one);
    CHECK(
        listing(
            R"({"params": {"p": 1}, "callpath": "io ", "value": 8} {"params": {"p": 2}, "callpath": "io", "value": 4})") ==
        one);
}

TEST_CASE("tables side by side are read apart, or named") {
    CHECK(listing(workbook_of({"p|time||p|time", "#1|#8||#1|#80", "#2|#4||#2|#40", "|||#4|#20"})) ==
          "p; main time table=table 1: 1=8 2=4; main time table=table 2: 1=80 2=40 4=20");
    check_refusal("p,time,,size,latency\n1,8,,10,3\n2,4,,30,5\n", "several tables");
    check_refusal("p,time\n1,8\n\nsize,latency\n10,3\n", "in:4: another table starts here");
    CHECK(listing("p,size,,time,memory\n1,2,,8,3\n") == "p,size; main time: 1,2=8; main memory: 1,2=3");
}

TEST_CASE("a workbook may have prefixes, and start with a chart") {
    CHECK(listing(formats::to_zip(
              {{"xl/workbook.xml",
                R"(<x:workbook><x:sheets><x:sheet r:id="a"/><x:sheet q:id="b"/></x:sheets></x:workbook>)"},
               {"xl/_rels/workbook.xml.rels",
                R"(<Relationships><Relationship Id="a" Type="x/chartsheet" Target="c.xml"/>)"
                R"(<Relationship Id="b" Target="s.xml"/></Relationships>)"},
               {"xl/s.xml",
                "<x:worksheet><x:sheetData><x:row><x:c><x:v>2</x:v></x:c><x:c><x:v>9</x:v></x:c></x:row>"
                "</x:sheetData></x:worksheet>"}})) == "x; main time: 2=9");
}

TEST_CASE("a cover sheet is passed over") {
    CHECK(listing(formats::to_zip(
              {{"xl/workbook.xml", R"(<workbook><sheets><sheet r:id="a"/><sheet r:id="b"/></sheets></workbook>)"},
               {"xl/_rels/workbook.xml.rels",
                R"(<Relationships><R Id="a" Target="a"/><R Id="b" Target="b"/></Relationships>)"},
               {"xl/a", worksheet_of({"Report|#2025"})},
               {"xl/b", worksheet_of({"p|time", "#1|#8", "#2|#4"})}})) == "p; main time: 1=8 2=4");
}

TEST_CASE("an archive may keep its sizes and offsets in Zip64 records") {
    const auto plain = formats::to_zip({{"a", "text"}});
    const auto start = plain.find("PK\x01\x02");
    auto archive = plain.substr(0, plain.find("PK\x05\x06"));
    archive.replace(start + 20, 8, 8, '\xFF').replace(start + 42, 4, 4, '\xFF')[start + 30] = 28;
    formats::store_number(archive, std::uint32_t{24 << 16 | 1});
    for (const std::uint64_t field : {4, 4, 0}) {
        formats::store_number(archive, field);
    }
    formats::store_number<std::uint64_t>(archive.append("PK\x06\x06").append(44, '\0'), start);
    archive.append("PK\x05\x06").append(16, '\xFF').append(2, '\0');
    const formats::Source source;
    CHECK(formats::ZipReader(archive, source).member("a") == "text");
}

}  // namespace
}  // namespace scalescout::testing
