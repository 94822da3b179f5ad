#pragma once

#include <doctest/doctest.h>
#include <fmt/ranges.h>
#include <scalescout/read.hpp>

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "formats/read_as.hpp"

namespace scalescout::testing {

/// As in "p,n; main time[s]: 4,10=1.5 8,10=2.5", with a part per series. A course is "8,10=(0.1 2)(0.2 3)".
inline std::string listing(const Measurements& measured) {
    auto text = fmt::format("{}", fmt::join(measured.parameters, ","));
    for (const auto& series : measured.series) {
        text +=
            fmt::format("; {} {}{}", series.region, series.metric, series.unit.empty() ? "" : "[" + series.unit + "]");
        for (const auto& [name, value] : series.categories) {
            text += fmt::format(" {}={}", name, value);
        }
        text += ':';
        for (const auto& sample : series.samples) {
            text += fmt::format(" {}={:.12g}", fmt::join(measured.points.at(sample.point), ","), sample.value);
        }
        for (const auto& course : series.courses) {
            text += fmt::format(" {}=", fmt::join(measured.points.at(course.point), ","));
            for (const auto& mark : course.marks) {
                text += fmt::format("({:.6g} {:.6g})", mark.progress, mark.value);
            }
        }
    }
    return text;
}

inline ReadResult read_text(const std::string& bytes, const ReadOptions& options = {},
                            const formats::ReadMode& mode = {}) {
    return formats::read_bytes(bytes, "in", options, mode);
}

inline std::string listing(const std::string& bytes, const ReadOptions& options = {},
                           const formats::ReadMode& mode = {}) {
    return listing(read_text(bytes, options, mode).measurements);
}

inline bool warns(const ReadResult& result, std::string_view words) {
    return std::ranges::any_of(result.warnings,
                               [&](const auto& text) { return text.find(words) != std::string::npos; });
}

inline void check_refusal(const std::string& bytes, const char* message, const ReadOptions& options = {}) {
    CHECK_THROWS_WITH_AS(read_text(bytes, options), doctest::Contains(message), InputError);
}

/// JSON is read without the spaces around its names.
inline Measurements with_trimmed_names(Measurements measured) {
    const auto trim_name = [](std::string& name) { name = std::string(trim(name)); };
    std::ranges::for_each(measured.parameters, trim_name);
    for (auto& series : measured.series) {
        for (auto* name : {&series.region, &series.metric, &series.unit}) {
            trim_name(*name);
        }
    }
    return measured;
}

/// Every sample and run with all that is known of it, sorted: what a conversion must keep.
inline std::vector<std::string> facts(const Measurements& measured) {
    const auto of_run = [&](const Run& run) {
        return fmt::format("run {} {} {:?} {} {} {} {}", measured.points.at(run.point), static_cast<int>(run.status),
                           run.id, run.round.value_or(-1), run.elapsed.value_or(-1), run.cost.value_or(-1), run.meta);
    };
    std::vector<std::string> lines{fmt::format("{}", measured.parameters)};
    std::ranges::transform(measured.runs, std::back_inserter(lines), of_run);
    for (const auto& series : measured.series) {
        for (const auto& sample : series.samples) {
            lines.push_back(fmt::format("{:?} {:?} {:?} {} {} {} {}", series.region, series.metric, series.unit,
                                        series.categories, measured.points.at(sample.point), sample.value,
                                        sample.run == no_run ? "" : of_run(measured.runs.at(sample.run))));
        }
    }
    std::ranges::sort(lines);
    return lines;
}

}  // namespace scalescout::testing
