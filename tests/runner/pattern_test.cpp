#include "runner/recipe/pattern.hpp"

#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include <regex>

#include "base/random.hpp"
#include "tests/support/files.hpp"

namespace scalescout::runner {
namespace {

using FoundGroups = std::vector<std::vector<std::string>>;

FoundGroups groups_found(const std::string& pattern, const std::filesystem::path& file) {
    FoundGroups found;
    for (const auto& match : Pattern({.kind = formats::Setting::Kind::text, .raw_text = pattern}).matches({file})) {
        auto& groups = found.emplace_back();
        for (std::size_t group = 0; group < match.spans.size(); ++group) {
            groups.push_back(match.group(group));
        }
    }
    return found;
}

}  // namespace

TEST_CASE("patterns match as the standard library's ECMAScript does, lookahead and back-references included") {
    Random random(4);
    const std::vector<std::string> pieces{"solve", "total", " took ", "1.5", "2e-3", " s", " ",
                                          "=",     ":",     "\xF6",   "é",   "/",    "a"};
    std::vector<std::string> lines(400);
    std::string content;
    for (auto& line : lines) {
        for (auto count = 1 + random.below(8); count > 0; --count) {
            line += pieces[random.below(pieces.size())];
        }
        content += line + "\n";
    }
    const testing::TemporaryFolder folder;
    const auto file = folder.write("output", content);
    for (const std::string pattern :
         {R"((\w+) took (\S+))", R"(^(?!total)(\w+?)[=:])", R"((\d)\.(\d)(?= s))", R"((a|solve).*\1)", R"(\u003d([^]))",
          R"(\/(?:(é)|([[:alpha:]]+))\b)", R"(([\d.]+(e[-+]?\d+)?)\s*s$)", R"(\:(.{1,2000}))"}) {
        CAPTURE(pattern);
        const std::regex oracle(pattern);
        FoundGroups expected;
        for (const auto& line : lines) {
            for (std::sregex_iterator match(line.begin(), line.end(), oracle), end; match != end; ++match) {
                expected.emplace_back(match->begin(), match->end());
            }
        }
        REQUIRE_FALSE(expected.empty());
        CHECK(groups_found(pattern, file) == expected);
    }
}

TEST_CASE("a pattern that would backtrack for ever matches, or says that it cannot") {
    const testing::TemporaryFolder folder;
    const auto file = folder.write(
        "output", "Iteration converged after many steps of the outer nonlinear solver loop.\nsolve took 1.5 s\n");
    CHECK(groups_found(R"(((?:\w+ ?)+) took (\S+) s)", file) == FoundGroups{{"solve took 1.5 s", "solve", "1.5"}});
    CHECK_THROWS_WITH_AS(groups_found(R"(((?:\w+ ?)+) took (?!0)(\S+) s)", file), doctest::Contains("takes too long"),
                         InputError);
}

}  // namespace scalescout::runner
