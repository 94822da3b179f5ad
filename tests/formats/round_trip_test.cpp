#include <array>

#include "base/random.hpp"
#include "formats/write.hpp"
#include "tests/formats/listing.hpp"

namespace scalescout::testing {
namespace {

constexpr std::array awkward_names{"main",     "a->b",       "f(int, char)", "say \"hi\"",  "=cmd()", "'=x",   "#1",
                                   " padded ", "two\nlines", "tab\there",    "größe",       "value",  "1.250", "NA",
                                   "a;b|c",    "time (s)",   "-1",           "back\\slash", "host",   "Total"};

double awkward_number(Random& random) {
    constexpr std::array special{0.0, 1.234, 1e-300, 1e300, 0.1 + 0.2, 9007199254740993.0, 1024.0};
    return random.below(2) == 0 ? special[random.below(special.size())] : random.log_uniform(1e-9, 1e9);
}

Measurements awkward_measurements(Random random) {
    auto names = awkward_names;
    random.shuffle(names);
    const auto any_name = [&] { return std::string(names[random.below(names.size())]); };
    Measurements measured{.parameters = {names.begin(), names.begin() + 1 + random.below(3)}};
    const bool has_runs = random.below(2) == 0;
    const auto count = static_cast<std::uint32_t>(1 + random.below(4));
    for (std::uint32_t point = 0; point < count; ++point) {
        measured.points.emplace_back(measured.parameters.size(), awkward_number(random))[0] = point + 0.125;
        if (has_runs) {
            measured.runs.push_back({point,
                                     static_cast<Status>(point),
                                     names[point],
                                     static_cast<int>(point),
                                     awkward_number(random),
                                     awkward_number(random),
                                     {{"meta_note", any_name()}}});
        }
    }
    const auto* unit = random.below(2) == 0 ? "ms" : "";
    for (std::size_t left = 1 + random.below(4); left > 0; --left) {
        auto& series = measured.series.emplace_back(Series{names[left], any_name(), unit});
        series.unit = series.metric == "time (s)" && series.unit.empty() ? "s" : unit;
        if (random.below(2) == 0) {
            series.categories = {{names.back(), any_name()}};
        }
        for (std::size_t samples = 1 + random.below(4); samples > 0; --samples) {
            series.samples.push_back({has_runs ? 0 : static_cast<std::uint32_t>(random.below(count)),
                                      random.below(4) == 0 ? 0 - awkward_number(random) : awkward_number(random),
                                      has_runs ? 0 : no_run});
        }
    }
    return measured;
}

TEST_CASE("awkward names, numbers and runs survive every writer") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const auto measured = awkward_measurements(Random(seed));
        for (const auto writer : {formats::to_csv, formats::to_extrap_text, formats::to_json_lines}) {
            const auto text = writer(measured);
            CAPTURE(text);
            REQUIRE(facts(read_text(text).measurements) ==
                    facts(writer == formats::to_json_lines ? with_trimmed_names(measured) : measured));
        }
    }
}

TEST_CASE("a name that a spreadsheet would run is written as text") {
    const Measurements measured{{"p"}, {{1}}, {{.region = "=cmd()", .samples = {{0, -2}}}}};
    CHECK(formats::to_csv(measured) == "p,region,metric,value\n1,'=cmd(),time,-2\n");
}

}  // namespace
}  // namespace scalescout::testing
