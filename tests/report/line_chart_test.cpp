#include "report/plots/line_chart.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace scalescout::report {
namespace {

TEST_CASE("a logarithmic axis spaces decades evenly, and leaves out what it cannot show") {
    const auto svg = to_svg(
        {.x = {.logarithmic = true}, .lines = {{"a", {{0, 5}, {1, 0}, {10, 5}, {30, std::nan("")}, {100, 10}}}}});
    CHECK(svg.find("points=\"64.0,272.0 223.0,152.0 382.0,32.0 \"") != std::string::npos);
    CHECK(svg.find("nan") == std::string::npos);
}

TEST_CASE("a name in a chart stays text, and one point or none can be drawn") {
    const auto svg = to_svg({.title = "<script>", .lines = {{"a&b", {{1, 1}}}, {"empty", {}}}});
    CHECK(svg.find("<script") == std::string::npos);
    CHECK(svg.find("a&#38;b") != std::string::npos);
    CHECK(svg.find("nan") == std::string::npos);
}

}  // namespace
}  // namespace scalescout::report
