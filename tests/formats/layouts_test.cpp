// One random table, written in every layout and unit.
#include <array>
#include <map>

#include "base/random.hpp"
#include "base/units.hpp"
#include "tests/formats/listing.hpp"
#include "tests/formats/profile_builder.hpp"
#include "tests/formats/samples.hpp"

namespace scalescout::testing {
namespace {

struct TimedRow {
    std::string region;
    int nodes;
    double seconds;
};

struct TextLayout {
    const char* head;
    /// With the fields r for the region, n for the nodes, t for the time, and u for its unit.
    const char* row;
    const char* tail = "";
};

constexpr auto text_layouts = std::to_array<TextLayout>({
    {"nodes,region,value,unit\n", "{n},{r},{t},{u}\n"},
    {"nodes,region,metric,value\n", "{n},{r},time_{u},{t}\n"},
    {"region,nodes,time ({u})\r\n", "{r},{n},{t}\r\n"},
    {"region,nodes,runtime_{u}\n", "\"{r}\",{n},{t}\n"},
    {"Results of May\n\nnodes;region;time\n;;[{u}]\n", "{n};{r};{c}\n"},
    {"run_id\tnodes\tregion\ttime\n", "{i}\t{n}\t{r}\t{t} {u}\n"},
    {"# nodes region time[{u}]\n", "{n:4} {r:8} {t}\n"},
    {"| region | nodes | time |\n|:--|--:|--:|\n", "| `{r}` | {n} | **{t} {u}** |\n"},
    {"┏━━━┳━━━┳━━━┓\n┃ region ┃ nodes ┃ time ┃\n┡━━━╇━━━╇━━━┩\n", "│ {r} │ {n} │ {t}{u} │\n", "└───┴───┴───┘\n"},
    {"", "region={r} nodes={n} time={t} {u}\n"},
    {"[", R"({{"region": "{r} ", "nodes": {n}, "time_{u}": {t}}},)", "]"},
    {"Starting up\n",
     R"({{"region": "{r}", "nodes": {n}, "time": {t}, "unit": "{u}"}})"
     "\n",
     "Done\n"},
    {"", R"({{"params": {{"nodes": {n}}}, "callpath": "{r}", "value": {t}, "unit": "{u}"}})"
         "\n"},
});

std::string written(const TextLayout& layout, const std::vector<TimedRow>& rows, const std::string& unit,
                    double factor) {
    auto text = fmt::format(fmt::runtime(layout.head), fmt::arg("u", unit));
    for (const auto& row : rows) {
        const auto time = fmt::format("{:.13e}", row.seconds / factor);
        auto with_comma = time;
        std::ranges::replace(with_comma, '.', ',');
        text += fmt::format(fmt::runtime(layout.row), fmt::arg("r", row.region), fmt::arg("n", row.nodes),
                            fmt::arg("t", time), fmt::arg("c", with_comma), fmt::arg("u", unit),
                            fmt::arg("i", &row - rows.data()));
    }
    return text + layout.tail;
}

void check_holds(const std::string& bytes, const std::vector<TimedRow>& rows, const ReadOptions& options = {}) {
    CAPTURE(bytes);
    const auto measured = read_text(bytes, options).measurements;
    REQUIRE(measured.parameters == std::vector<std::string>{"nodes"});
    std::map<std::pair<std::string, double>, double> seconds;
    for (const auto& series : measured.series) {
        CHECK(series.unit == measured.series[0].unit);
        for (const auto& sample : series.samples) {
            seconds[{series.region, measured.points[sample.point][0]}] +=
                sample.value * conversion(series.unit, "s").value();
        }
    }
    REQUIRE(seconds.size() == rows.size());
    for (const auto& row : rows) {
        CHECK(seconds[{row.region, row.nodes}] / row.seconds == doctest::Approx(1).epsilon(1e-10));
    }
}

TEST_CASE("a table reads the same in every layout and unit") {
    const std::vector<std::pair<std::string, double>> units{{"s", 1},     {"ms", 1e-3}, {"us", 1e-6},
                                                            {"ns", 1e-9}, {"min", 60},  {"hours", 3600}};
    for (std::uint64_t seed = 0; seed < 18; ++seed) {
        Random random(seed);
        std::vector<TimedRow> rows;
        for (int nodes = 1, left = 2 + static_cast<int>(random.below(4)); left > 0; --left) {
            for (const auto* region : {"solve", "größe"}) {
                rows.push_back({region, nodes, random.log_uniform(1e-3, 1e5)});
            }
            nodes += 1 + static_cast<int>(random.below(500));
        }
        const auto& [unit, factor] = units[seed % units.size()];
        for (const auto& layout : text_layouts) {
            check_holds(written(layout, rows, unit, factor), rows);
        }
        check_holds(deflated(written(text_layouts[0], rows, unit, factor), true), rows);
        check_holds(written({"", "on {n} nodes\n{r} took {t} {u}\n"}, rows, unit, factor), rows,
                    {.extract = {"on {nodes} nodes", "{region} took {time}"}});
        std::string mixed = "nodes,region,value,unit\n";
        std::vector<std::string> numbers{"nodes|region|time in " + unit};
        std::vector<std::string> clocks{"nodes|region|time"};
        for (const auto& row : rows) {
            const auto& [other, scale] = units[random.below(units.size())];
            mixed += written({"", text_layouts[0].row}, {row}, other, scale);
            numbers.push_back(written({"", "#{n}|{r}|#{t}"}, {row}, unit, factor));
            clocks.push_back(written({"", "#{n}|{r}|@{t}"}, {row}, "days", 86400));
        }
        check_holds(mixed, rows);
        check_holds(workbook_with(worksheet_of(numbers)), rows);
        check_holds(workbook_with(worksheet_of(clocks)), rows);
    }
}

}  // namespace
}  // namespace scalescout::testing
