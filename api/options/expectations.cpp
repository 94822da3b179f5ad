#include "api/options/expectations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "formats/files/source.hpp"
#include "formats/text/text.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/direction.hpp"

namespace scalescout::api {
namespace {

using answers::Expectation;

/// For a pattern that matches several regions.
constexpr double default_least_impact = 0.01;

std::string with_slashes(std::string_view path) {
    return fmt::format("{}", fmt::join(call_path(path), "/"));
}

/// Only "*" is a wildcard: brackets and question marks are common in the names of C++ functions.
std::string glob_of(std::string_view name) {
    std::string glob;
    for (const char c : with_slashes(name)) {
        glob += c == '[' || c == '?' || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
    return glob;
}

/// The series whose whole call path matches; if there are none, those whose path ends that way. A bound is meant for
/// the costs among them, if there are any.
std::vector<std::size_t> matching_series(std::string_view name, const Measurements& measurements) {
    std::vector<std::size_t> matches;
    for (const auto& glob : {glob_of(name), "*/" + glob_of(name)}) {
        for (std::size_t index = 0; index < measurements.series.size(); ++index) {
            if (fnmatch(glob.c_str(), with_slashes(measurements.series[index].region).c_str(), 0) == 0) {
                matches.push_back(index);
            }
        }
        const auto is_rate = [&](std::size_t index) { return modeler::higher_is_better(measurements.series[index]); };
        if (!std::ranges::all_of(matches, is_rate)) {
            std::erase_if(matches, is_rate);
        }
        if (!matches.empty()) {
            return matches;
        }
    }
    throw InputError(
        fmt::format("no region matches \"{}\". Give a name that `scalescout fit` prints; * stands for any text", name));
}

Expectation parse_expectation(std::string_view text, const std::string& place, const Measurements& measurements) try {
    for (auto sign = text.find('='); sign != std::string_view::npos; sign = text.find('=', sign + 1)) {
        const auto bound = trim(text.substr(sign + 1));
        if (bound.starts_with("O(") && bound.ends_with(')')) {
            Expectation expectation{matching_series(trim(text.substr(0, sign)), measurements),
                                    Expression::parse(bound.substr(2, bound.size() - 3), measurements.parameters)};
            if (!(expectation.bound(Point(measurements.parameters.size(), 20)) > 0)) {
                throw InputError(fmt::format("{} is not positive. Write O(1) for no growth", bound));
            }
            return expectation;
        }
    }
    throw InputError(fmt::format("\"{}\" is not REGION=O(...). Write it as in 'main/solve=O(n*log2(p))'", text));
} catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", place, error.what()));
}

std::vector<Expectation> read_expectation_file(const std::string& path, const Measurements& measurements) {
    const auto text = formats::decode_text(formats::load_bytes(path), {.name = path});
    std::vector<Expectation> expectations;
    for (formats::Lines lines(text); lines.next();) {
        if (!lines.text().starts_with('#')) {
            const auto place = fmt::format("{}:{}", path, lines.number());
            expectations.push_back(parse_expectation(lines.text(), place, measurements));
        }
    }
    if (expectations.empty()) {
        throw InputError(fmt::format("{} holds no expectation. Write one REGION=O(...) a line", path));
    }
    return expectations;
}

}  // namespace

std::vector<Expectation> read_expectations(const Arguments& arguments, const Measurements& measurements) {
    const auto path = arguments.text("expect-file");
    auto expectations = path ? read_expectation_file(*path, measurements) : std::vector<Expectation>{};
    for (const auto& text : arguments.texts("expect")) {
        expectations.push_back(parse_expectation(text, option_name("expect"), measurements));
    }
    const bool counts_any = is_one_of(arguments.text("min-impact").value_or(""), "0 0%");
    const auto least_impact = counts_any ? 0 : arguments.share("min-impact");
    if (least_impact && expectations.empty()) {
        throw InputError(fmt::format("{} says which expectations may fail. Add {}, or drop it",
                                     option_name("min-impact"), option_name("expect")));
    }
    for (auto& expectation : expectations) {
        const auto region_of = [&](std::size_t index) -> const auto& { return measurements.series[index].region; };
        const bool is_one_region =
            std::ranges::adjacent_find(expectation.series, std::not_equal_to{}, region_of) == expectation.series.end();
        expectation.least_impact = least_impact.value_or(is_one_region ? 0 : default_least_impact);
    }
    return expectations;
}

}  // namespace scalescout::api
