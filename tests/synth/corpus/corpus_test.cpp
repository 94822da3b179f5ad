#include "synth/corpus/corpus.hpp"

#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include "formats/settings/study_file.hpp"
#include "synth/files/scenario_file.hpp"
#include "tests/support/files.hpp"

namespace scalescout::synth {
namespace {

TEST_CASE("a corpus gives back every case, also across the borders of chunks") {
    const testing::TemporaryFolder folder;
    const auto path = folder.path() / "corpus.h5";
    const Scenario scenario = preset("mixed");
    const auto size = write_corpus(path, scenario, 5, {.cases = 520}, Ranks{});
    REQUIRE(size.measurements > 2 << 18);
    const Corpus corpus(path);
    REQUIRE(corpus.size().cases == 520);
    for (std::uint64_t index = 0; index < size.cases; ++index) {
        const auto expected = stored(draw(scenario, 5, index));
        const auto found = corpus.read(index);
        CHECK(found.seconds == expected.seconds);
        CHECK(found.study.values == expected.study.values);
        CHECK(found.study.candidates.back().cores == expected.study.candidates.back().cores);
        CHECK(found.record.function == expected.record.function);
    }
    CHECK_THROWS_AS(static_cast<void>(corpus.read(520)), InputError);
}

TEST_CASE("a corpus of version 1 is still read") {
    const auto found = Corpus(testing::project_path("tests/synth/corpus/version-1.h5")).read(0);
    CHECK(found.study.values == std::vector<std::vector<double>>{{2, 4, 8}});
    REQUIRE(found.seconds.size() == 6);
    // It has no noise, and its target is its last point.
    CHECK(found.seconds.back() == doctest::Approx(found.record.target_seconds));
}

TEST_CASE("a file that is not committed never appears") {
    const testing::TemporaryFolder folder;
    hdf5::Writer(folder.path() / "dropped.h5", corpus_format).write("values", std::vector{1.0, 2.0});
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("every preset reads back from its own text") {
    const testing::TemporaryFolder folder;
    for (const auto& name : preset_names()) {
        const auto read = read_scenario(folder.write("scenario.toml", to_toml(preset(name))));
        CHECK(stored(draw(read, 2, 3)).seconds == stored(draw(preset(name), 2, 3)).seconds);
    }
}

TEST_CASE("a bad scenario is refused with its line") {
    const testing::TemporaryFolder folder;
    const auto refusal = [&](const std::string& line) -> std::string {
        try {
            static_cast<void>(read_scenario(folder.write("own.toml", "repetitions = 2\n" + line + "\n")));
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    };
    for (const auto& [line, remedy] : {std::pair{"parameters = 7", "from 1 to 6"},
                                       {"families = [\"cubic\"]", "Choose from: published"},
                                       {"noise = [0.2, 0.1]", "[low, high]"},
                                       {"nois = 0.1", "unknown"},
                                       {"values = [[4, 2, 8]]", "rising"}}) {
        const auto message = refusal(line);
        CAPTURE(message);
        CHECK(message.find("own.toml:2") != std::string::npos);
        CHECK(message.find(remedy) != std::string::npos);
    }
    CHECK_THROWS_AS(static_cast<void>(read_scenario(folder.write("own.toml", ""))), InputError);
}

TEST_CASE("a study with a hole in its grid reads back from its own text") {
    const testing::TemporaryFolder folder;
    Case drawn = draw(preset("published"), 0, 0);
    drawn.study.candidates.erase(drawn.study.candidates.begin() + 3);
    drawn.study.budget = 1.2345678901234567e25;
    const auto read = formats::read_study(folder.write("study.toml", to_toml(drawn.study, drawn.cores_rule))).front();
    REQUIRE(read.candidates.size() == drawn.study.candidates.size());
    CHECK(read.candidates[3].point == drawn.study.candidates[3].point);
    CHECK(read.budget == drawn.study.budget);
    CHECK(read.targets == drawn.study.targets);
}

}  // namespace
}  // namespace scalescout::synth
