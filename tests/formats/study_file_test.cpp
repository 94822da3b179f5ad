#include "formats/settings/study_file.hpp"

#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include "tests/support/files.hpp"

namespace scalescout {
namespace {

Study study_in(const std::string& text) {
    const testing::TemporaryFolder folder;
    return formats::read_study(folder.write("study.toml", text)).front();
}

const std::string study_grid = "[parameters]\np = [8, 4]\nn = [8, 12]\n[target]\np = 128\nn = 60\n";

TEST_CASE("a study keeps its parameters in the order of the file") {
    const auto study = study_in(study_grid +
                                "[budget]\ntotal = \"250 core-hours\"\ncores = \"6 * ceil(p / 6)\"\n"
                                "max_runs = 40\nstartup = \"2 min\"\n");
    CHECK(study.parameters == std::vector<std::string>{"p", "n"});
    REQUIRE(study.candidates.size() == 4);
    CHECK(study.candidates[1].point == Point{4, 12});
    CHECK(study.candidates[2].cores == 12);
    CHECK(study.targets == std::vector<Point>{{128, 60}});
    CHECK(study.budget == 900'000);
    CHECK(study.startup_seconds == 120);
    CHECK(study.max_runs == 40);
    CHECK_FALSE(study.max_repetitions);
}

TEST_CASE("constraints and cores may use linked and derived values") {
    const auto study = study_in("metric = \"energy\"\nconstraints = [\"n % p == 0\", \"py > 1\"]\n" + study_grid +
                                "[linked.p]\npx = [8, 2]\n[derived]\npy = \"p / px\"\n[budget]\ncores = \"3 * py\"\n");
    REQUIRE(study.candidates.size() == 2);
    CHECK(study.candidates[0].point == Point{4, 8});
    CHECK(study.candidates[0].cores == 6);
    CHECK(study.metric == "energy");
    CHECK_FALSE(study.budget);
}

TEST_CASE("targets may be several tables or lists of values") {
    CHECK(study_in("\xEF\xBB\xBF[parameters]\r\np = [1, 2]\r\nn = 5\r\n[[target]]\r\np = [8, 16]\r\n[[target]]\r\np = "
                   "4\r\nn = 9")
              .targets == std::vector<Point>{{8, 5}, {16, 5}, {4, 9}});
}

TEST_CASE("a fault in a study is reported at its line") {
    for (const std::string line :
         {"totl = 5", "total = -1", "total = nan", "total = \"5 node-hours\"", "total = \"1,000\"", "max_runs = 2.5",
          "cores = \"q\"", "cores = \"p - 4\"", "startup = \"1:3\"", "metric = \"time\"", "total ="}) {
        CAPTURE(line);
        CHECK_THROWS_WITH_AS(study_in(study_grid + "[budget]\n" + line + "\n"), doctest::Contains("study.toml:8: "),
                             InputError);
    }
    CHECK_THROWS_WITH_AS(study_in("[parameters]\n\u00E9 = [1, 2]\n"), doctest::Contains(":2:"), InputError);
    CHECK_THROWS_WITH_AS(study_in(""), doctest::Contains("no parameters"), InputError);
    CHECK_THROWS_WITH_AS(study_in("constraints = \"p > n * 9\"\n" + study_grid), doctest::Contains("no combination"),
                         InputError);
}

TEST_CASE("a grid past the limit is refused") {
    std::string text = "[parameters]\n";
    std::string target = "[target]\n";
    for (const char name : std::string_view{"abcdefghijkl"}) {
        text += name + std::string{" = [1, 2, 3, 4, 5, 6, 7, 8]\n"};
        target += name + std::string{" = 9\n"};
    }
    CHECK_THROWS_WITH_AS(study_in(text + target), doctest::Contains("the limit is 1000000"), InputError);
}

}  // namespace
}  // namespace scalescout
