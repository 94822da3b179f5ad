#include "base/units.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <scalescout/error.hpp>

#include "base/random.hpp"

namespace scalescout {
namespace {

TEST_CASE("a duration is read in every spelling") {
    for (const auto& [text, seconds] :
         std::initializer_list<std::pair<const char*, double>>{{"90", 90},
                                                               {"1.5 h", 5400},
                                                               {"10 Minutes", 600},
                                                               {"5m", 300},
                                                               {"2 d", 172800},
                                                               {"250ms", 0.25},
                                                               {"31:30", 1890},
                                                               {"4:20.11", 260.11},
                                                               {"1:02:03", 3723},
                                                               {"2-01:24:56", 177896},
                                                               {"2-01:24", 177840},
                                                               {"1m12.271s", 72.271},
                                                               {"1 h 30 min", 5400},
                                                               {"0 days 00:00:01.5", 1.5},
                                                               {"1 day, 2:03:04", 93784}}) {
        CAPTURE(std::string(text));
        CHECK(parse_duration(text).value_or(-1) == doctest::Approx(seconds));
    }
    for (const std::string text : {"", "-1", "nan", "1e400", "2 GB", "0:9", "1:2:3:4", "1:", "12s1m", "2020-09-08",
                                   "2020-09-08 17:53:41", "3 fortnights", "1e308 h"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_duration(text));
    }
}

TEST_CASE("the spellings of a random duration agree") {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const auto total = random.below(1'000'000);
        const auto [days, hours, minutes, seconds] =
            std::tuple{total / 86400, total / 3600 % 24, total / 60 % 60, total % 60};
        CHECK(parse_duration(fmt::format("{}-{:02}:{:02}:{:02}", days, hours, minutes, seconds)) == total);
        CHECK(parse_duration(fmt::format("{}d{}h{}m{}s", days, hours, minutes, seconds)) == total);
        CHECK(parse_duration(fmt::format("{}:{:02}", total / 60, seconds)) == total);
    }
}

TEST_CASE("sizes, rates and costs convert within their kind only") {
    CHECK(parse_in("80 GiB", "MiB") == 81920);
    CHECK(parse_in("14083556K", "KiB") == 14083556);
    CHECK(parse_in("1.5k", "") == 1500);
    CHECK(conversion("Mbytes/sec", "GB/s") == 1e-3);
    CHECK(conversion("GFLOPS", "Mflop per second") == 1e3);
    CHECK(conversion("ops/s", "ops/min") == 60);
    CHECK(core_seconds_per("core-hours") == 3600);
    CHECK(core_seconds_per("CPU min") == 60);
    CHECK_FALSE(core_seconds_per("node-hours"));
    CHECK_FALSE(find_unit("cores"));
    CHECK_FALSE(conversion("ns/day", "hour/ns"));
    CHECK_FALSE(parse_in("2 s", "MB"));
    CHECK_THROWS_WITH_AS((void)seconds_per("ticks", "the time"), doctest::Contains("\"ticks\""), InputError);
}

TEST_CASE("bits are not bytes") {
    for (const auto* unit : {"Gb/s", "Gbit/s", "Gbps", "gbps", "Gbits/sec"}) {
        CHECK(conversion(unit, "GB/s") == 0.125);
    }
    CHECK(conversion("GBps", "gb/s") == 1);
    CHECK(parse_in("4gb", "MB") == 4000);
    CHECK(parse_in("4Gb", "Mb") == 4000);
    CHECK_FALSE(conversion("Gb", "GB"));
}

TEST_CASE("a name may end in its unit") {
    for (const auto& [name, unit] :
         std::initializer_list<std::pair<std::string, std::string>>{{"time_ms", "ms"},
                                                                    {"WallHours", "Hours"},
                                                                    {"runtime_min", "min"},
                                                                    {"time in us", "us"},
                                                                    {"lat_us_min", "us"},
                                                                    {"ns/op", "ns/op"},
                                                                    {"ms_per_step", "ms/step"},
                                                                    {"peakMiB", "MiB"},
                                                                    {"bw_GB_s", "GB/s"},
                                                                    {"core_hours", "core-hours"},
                                                                    {"gpu_ms", "ms"},
                                                                    {"min_time", ""},
                                                                    {"loss_min", ""},
                                                                    {"time_b", ""},
                                                                    {"flops", ""},
                                                                    {"ns_solver", ""},
                                                                    {"time_per_step", ""},
                                                                    {"", ""}}) {
        CAPTURE(name);
        CHECK(unit_in_name(name) == unit);
    }
}

TEST_CASE("a rate is work per time") {
    for (const auto* unit : {"ns/day", "GFLOP/s", "gflops", "ops/min", "bytes_per_second", "1/s"}) {
        CHECK(is_rate(unit));
    }
    for (const auto* unit : {"hour/ns", "ns/op", "s", "MB", "", "I/O"}) {
        CHECK_FALSE(is_rate(unit));
    }
}

}  // namespace
}  // namespace scalescout
