#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include "base/random.hpp"
#include "modeler/classic/classic.hpp"
#include "report/extrap/output.hpp"
#include "report/extrap/python_format.hpp"

namespace scalescout::report {

TEST_CASE("numbers and names are formatted as Python formats them") {
    const auto as_python = [](std::string_view spec, double value) {
        return PythonFormat::parse(spec, true).value()(value);
    };
    CHECK(as_python("", 2) == "2.0");
    CHECK(as_python("", 1e16) == "1e+16");
    CHECK(as_python(".2E", 1234.5) == "1.23E+03");
    CHECK(as_python("+09.2f", 3.14159) == "+00003.14");
    CHECK(as_python(",.1f", -1234567.89) == "-1,234,567.9");
    CHECK(as_python("*^9.1%", 0.256) == "**25.6%**");
    CHECK(PythonFormat::parse(">6.3", false).value()(std::string_view("solve")) == "   sol");
    CHECK_FALSE(PythonFormat::parse(".2f", false).has_value());
}

TEST_CASE("any format string gives text or an InputError") {
    Measurements measurements{.parameters = {"p"}, .points = {{1}, {2}}};
    measurements.series.push_back({.samples = {{0, 3}, {1, 5}}});
    const ExtrapExperiment experiment{.measurements = measurements,
                                      .read_for = [&](classic::Measure) -> const Measurements& { return measurements; },
                                      .results = {classic::search(measurements, measurements.series[0])},
                                      .notation = {measurements.parameters}};
    const std::vector<std::string> pieces{"{",
                                          "}",
                                          "'",
                                          "\\",
                                          ":",
                                          ";",
                                          "?",
                                          ".3",
                                          ">9",
                                          "{point:",
                                          "{mean}",
                                          "{model}",
                                          "{smape:",
                                          "{callpath",
                                          "'}",
                                          "{points: format:'",
                                          "{measurements: format:'",
                                          "{parameters: sep:'",
                                          "{point}",
                                          "{coordinate}"};
    Random random(0);
    int accepted = 0;
    int refused = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string format;
        for (int length = 1 + (trial % 6); length > 0; --length) {
            format += pieces[random.below(pieces.size())];
        }
        try {
            accepted += extrap_formatted(experiment, format).ends_with('\n') ? 1 : 0;
        } catch (const InputError&) {
            ++refused;
        }
    }
    CHECK(accepted > 100);
    CHECK(accepted + refused == 3000);
}

}  // namespace scalescout::report
