#include "tests/formats/listing.hpp"
#include "tests/formats/profile_builder.hpp"
#include "tests/support/files.hpp"

namespace scalescout::testing {
namespace {

std::vector<double> profile_values(const ProfileBuilder& profile, const ReadOptions& options = {}) {
    const auto result = read_text(profile.bytes(), options);
    std::vector<double> values;
    values.reserve(result.measurements.series.size());
    for (const auto& series : result.measurements.series) {
        values.push_back(series.samples.at(0).value);
    }
    return values;
}

std::string level_profile(double value, const std::string& last = "c") {
    return ProfileBuilder{.last = last}.fill(std::vector(8, value)).bytes();
}

TEST_CASE("a profile gives the same values however they are stored") {
    for (unsigned variant = 0; variant < 8; ++variant) {
        ProfileBuilder profile{
            .inclusive = (variant & 1U) != 0, .big_endian = (variant & 2U) != 0, .compressed = (variant & 4U) != 0};
        profile.fill(profile.inclusive ? std::vector<double>{18, 24, 10, 14, 7, 7, 8, 0}
                                       : std::vector<double>{1, 3, 2, 14, 8, 0, 7, 7});
        CAPTURE(variant);
        CHECK(listing(profile.bytes()) ==
              "threads; main time[s]: 2=2; main->a time[s]: 2=8; main->a->b time[s]: 2=4; main->c time[s]: 2=7");
        CHECK(listing(deflated(profile.bytes(), true)) == listing(profile.bytes()));
        CHECK(profile_values(profile, {.inclusive = true}) == std::vector<double>{21, 12, 4, 7});
        CHECK(profile_values(profile, {.scaling = Scaling::threaded}) == std::vector<double>{2, 8, 8, 7});
        CHECK(profile_values(profile, {.scaling = Scaling::strong}) == std::vector<double>{4, 16, 8, 14});
        CHECK(profile_values(profile, {.scaling = Scaling::max}) == std::vector<double>{3, 14, 8, 7});
        CHECK(profile_values(profile, {.metrics = {"load_balance"}}) ==
              std::vector<double>{2.0F / 3, 8.0F / 14, 0.5, 1});
    }
}

TEST_CASE("each type of value adds up in its own way") {
    const auto total = [](const char* type, auto... values) {
        ProfileBuilder profile{.type = type, .big_endian = true, .positions = {0}};
        profile.rows = {profile.encoded(values...)};
        return profile_values(profile, {.scaling = Scaling::strong}).at(0);
    };
    CHECK(total("INT8", std::int8_t{-3}, std::int8_t{1}) == -2);
    CHECK(total("UINT16", std::uint16_t{60000}, std::uint16_t{60000}) == 120000);
    CHECK(total("INT32", -70000, 1) == -69999);
    CHECK(total("INTEGER", std::int64_t{-5}, std::int64_t{1}) == -4);
    CHECK(total("UINT64", UINT64_MAX, std::uint64_t{5}) == 5);
    CHECK(total("MINDOUBLE", 3.0, 2.0) == 2);
    CHECK(total("MAXDOUBLE", 3.0, 2.0) == 3);
    CHECK(total("RATE", 1.0, 1.0, 11.0, 3.0) == 3);
    CHECK(total("COMPLEX", 1.0, 1.0, 2.0, 3.0) == 5);
    CHECK(total("TAU_ATOMIC", 2U, 1.0, 3.0, 4.0, 10.0, 1U, 5.0, 5.0, 5.0, 25.0) == 9);
    CHECK(total("NDOUBLES(2)", 1.0, 2.0, 3.0, 4.0) == 10);
}

TEST_CASE("a caller without values of its own has those of its callees when inclusive") {
    const auto profile = ProfileBuilder{.positions = {2}}.fill<double>({4, 6});
    CHECK(listing(profile.bytes()) == "threads; main->a->b time[s]: 2=5");
    CHECK(profile_values(profile, {.inclusive = true}) == std::vector<double>{5, 5, 5});
}

TEST_CASE("two calls of one region are one call path") {
    CHECK(profile_values(ProfileBuilder{.last = "a"}.fill<double>({1, 1, 2, 2, 3, 3, 4, 4})) ==
          std::vector<double>{1, 6, 3});
}

TEST_CASE("folder names give the points, and strays are passed over") {
    const TemporaryFolder folder;
    folder.write("app.p4.n1,5.z1.r1/profile.cubex", level_profile(1));
    folder.write("app.p4.n1.5.z1.r2/profile.cubex", level_profile(2));
    folder.write("app.p16n2z1/profile.cubex", level_profile(3));
    folder.write("app.p16n2z1/._profile.cubex", "resource fork");
    folder.write("app.p16n2z1/scorep.cfg", "");
    folder.write("old/profile.cubex", level_profile(9));
    folder.write("notes.txt", "");
    const auto result = read(folder.path());
    CHECK(listing(result.measurements).starts_with("p,n; main time[s]: 4,1.5=1 4,1.5=2 16,2=3;"));
    CHECK(warns(result, R"(passed over the folder(s) "old")"));

    folder.write("app.n2p8z1/profile.cubex", level_profile(3));
    CHECK_THROWS_WITH_AS((void)read(folder.path()), doctest::Contains("Use the same, in the same order"), InputError);
}

TEST_CASE("a call path that some points lack is kept, or left out as in Extra-P") {
    const TemporaryFolder folder;
    folder.write("app.p1/profile.cubex", level_profile(1));
    folder.write("app.p2/profile.cubex", level_profile(10, "d"));
    const std::string common = "; main->a time[s]: 1=1 2=10; main->a->b time[s]: 1=1 2=10";
    const auto result = read(folder.path());
    CHECK(listing(result.measurements) ==
          "p; main time[s]: 1=1 2=10" + common + "; main->c time[s]: 1=1; main->d time[s]: 2=10");
    CHECK(warns(result, R"(2 series, such as "main->c", are missing at some points)"));
    CHECK(listing(formats::read_as(folder.path(), {}, {.as_extrap = true}).measurements) ==
          "p; main time[s]: 1=1 2=10" + common);
}

TEST_CASE("many profiles keep their order, and a damaged one is named") {
    const TemporaryFolder folder;
    for (int p = 1; p <= 70; ++p) {
        folder.write(fmt::format("app.p{}/profile.cubex", p), level_profile(p));
    }
    const auto measured = read(folder.path()).measurements;
    REQUIRE(measured.points.size() == 70);
    for (std::size_t at = 0; at < 70; ++at) {
        CHECK(measured.points[at][0] == at + 1);
        CHECK(measured.series[0].samples[at].value == at + 1);
    }
    folder.write("app.p40/profile.cubex", level_profile(1).substr(0, 2700));
    CHECK_THROWS_WITH_AS((void)read(folder.path()),
                         doctest::Contains("app.p40/profile.cubex: the file is damaged or cut short"), InputError);
}

TEST_CASE("a location that only records metrics is no thread") {
    const auto profile = ProfileBuilder{}.fill(std::vector{6.0, 0.0, 6.0, 0.0, 6.0, 0.0, 6.0, 0.0});
    auto anchor = profile.anchor();
    const auto last =
        anchor.rfind("<location ") < anchor.size() ? anchor.rfind("<location ") : anchor.rfind("<location/");
    anchor.replace(last, anchor.find("/>", last) + 2 - last, "<location><type>metric</type></location>");
    CHECK(listing(profile.bytes(anchor)).starts_with("threads; main time[s]: 1=6;"));
}

TEST_CASE("a row that a sparse index lacks is 0") {
    const TemporaryFolder runs;
    runs.write("app.p1/profile.cubex", ProfileBuilder{.positions = {0}}.fill(std::vector(2, 1.0)).bytes());
    runs.write("app.p2/profile.cubex", ProfileBuilder{.positions = {0, 1}}.fill(std::vector(4, 3.0)).bytes());
    CHECK(listing(read(runs.path()).measurements) == "p; main time[s]: 1=1 2=3; main->a time[s]: 1=0 2=3");
}

TEST_CASE("derived and ghost metrics are named when they are left out") {
    const auto profile = ProfileBuilder{}.fill(std::vector(8, 1.0));
    auto anchor = profile.anchor();
    anchor.insert(anchor.find("</metrics>"),
                  "<metric id='1' type='POSTDERIVED'><uniq_name>ipc</uniq_name></metric>"
                  "<metric id='2' viztype='GHOST'><uniq_name>hidden</uniq_name></metric>");
    CHECK(warns(read_text(profile.bytes(anchor)), R"("hidden", "ipc")"));
}

}  // namespace
}  // namespace scalescout::testing
