#include <doctest/doctest.h>

#include <string>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "runner/progress/stamped_lines.hpp"

namespace scalescout::runner {

using Stamped = std::vector<std::pair<std::string, double>>;

TEST_CASE("a progress bar has the time at which it was drawn, not that of the next") {
    Stamped seen;
    StampedLines lines([&](std::string_view line, double seconds) { seen.emplace_back(line, seconds); });
    lines.add("\r10%", 1);
    lines.add("\r20%", 5);
    lines.cut_off();
    lines.add("\nstep 12", 7);
    lines.cut_off();
    CHECK(seen == Stamped{{"10%", 1}, {"20%", 5}});
}

TEST_CASE("lines are the same however a stream comes in pieces") {
    const std::string_view stream = "one\r\ntwo\n\n\rthree\b\bfour";
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
        std::vector<std::string> seen;
        StampedLines lines([&](std::string_view line, double) { seen.emplace_back(line); });
        for (auto rest = stream; !rest.empty();) {
            const auto piece = rest.substr(0, random.below(6));
            lines.add(piece, 0);
            rest.remove_prefix(piece.size());
        }
        lines.flush();
        REQUIRE(seen == std::vector<std::string>{"one", "two", "three", "four"});
    }
}

TEST_CASE("output without line ends takes bounded memory") {
    std::size_t length = 0;
    StampedLines lines([&](std::string_view line, double) { length = line.size(); });
    lines.add(std::string(1U << 20U, 'x') + "\n", 0);
    CHECK(length == 4096);
}

}  // namespace scalescout::runner
