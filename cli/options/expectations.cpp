#include "cli/options/expectations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <map>

#include "cli/options/fit_options.hpp"
#include "formats/files/source.hpp"
#include "formats/text/text.hpp"
#include "modeler/analysis/expectation.hpp"
#include "modeler/numeric/parallel.hpp"
#include "study/call_tree.hpp"

namespace scalescout::cli {
namespace {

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

/// The series whose whole call path matches; if there are none, those whose path ends that way.
std::vector<std::size_t> matching_series(std::string_view name, const Measurements& measurements) {
    std::vector<std::size_t> matches;
    for (const auto& glob : {glob_of(name), "*/" + glob_of(name)}) {
        for (std::size_t index = 0; index < measurements.series.size(); ++index) {
            if (fnmatch(glob.c_str(), with_slashes(measurements.series[index].region).c_str(), 0) == 0) {
                matches.push_back(index);
            }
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
        expectations.push_back(parse_expectation(text, "--expect", measurements));
    }
    return expectations;
}

void check_expectations(const std::vector<Expectation>& expectations, const Measurements& measurements,
                        report::FitResult& result) {
    std::map<std::size_t, const Expression*> bound_of;
    for (const auto& expectation : expectations) {
        for (const auto index : expectation.series) {
            bound_of[index] = &expectation.bound;
        }
    }
    for (const auto& [index, bound] : bound_of) {
        result.expectations.push_back({.region = index, .bound = "O(" + bound->text() + ")", .failed = true});
    }
    analysis::for_each_index(result.expectations.size(), [&](std::size_t index) {
        auto& check = result.expectations[index];
        if (const auto& model = result.regions[check.region].model; model.error.empty()) {
            const auto extent = analysis::extent_of(measurements, measurements.series[check.region]);
            const auto excess = analysis::excess_over(model, extent, *bound_of.at(check.region));
            check.probability = excess.probability;
            check.term = excess.term;
            check.failed = excess.probability >= result.level;
        }
    });
}

}  // namespace scalescout::cli
