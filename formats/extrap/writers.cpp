#include <fmt/ranges.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "formats/extrap/extras.hpp"
#include "formats/settings/settings.hpp"
#include "formats/text/text.hpp"
#include "formats/write.hpp"

namespace scalescout::formats {
namespace {

/// The name as far as a line of Extra-P text can hold it.
std::string on_one_line(std::string_view name, std::string_view gap = " ",
                        std::string_view separators = " \t\n\r\v\f") {
    return fmt::format("{}", fmt::join(split(name, separators), gap));
}

/// The points that have a sample: Extra-P wants values at every point that it is told of.
std::vector<std::uint32_t> measured_points(const Measurements& measured) {
    std::vector<bool> used(measured.points.size());
    for (const auto& series : measured.series) {
        for (const auto& sample : series.samples) {
            used[sample.point] = true;
        }
    }
    std::vector<std::uint32_t> points;
    for (std::uint32_t point = 0; point < used.size(); ++point) {
        if (used[point]) {
            points.push_back(point);
        }
    }
    return points;
}

std::string run_numbers(std::span<const Sample> samples) {
    std::string text;
    for (const auto& sample : samples) {
        text.append(text.empty() ? "" : ",").append(sample.run == no_run ? "null" : std::to_string(sample.run));
    }
    return "[" + text + "]";
}

std::string text_header(const Measurements& measured, const std::vector<std::uint32_t>& points) {
    std::string text;
    std::vector<std::string> exact_names;
    bool renamed = false;
    for (const auto& name : measured.parameters) {
        const auto word = on_one_line(name, "_", " \t\n\r\v\f,;");
        text += fmt::format("PARAMETER {}\n", word.empty() ? "_" : word);
        exact_names.push_back(json_string(name));
        renamed = renamed || word != name;
    }
    if (renamed) {
        text += fmt::format("{}{{\"parameters\":[{}]}}\n", extras_comment, fmt::join(exact_names, ","));
    }
    text += "\nPOINTS";
    for (const auto point : points) {
        text += " (";
        for (const double value : measured.points[point]) {
            text += ' ' + exact_number(value);
        }
        text += " )";
    }
    if (!measured.runs.empty()) {
        text += fmt::format("\n{}{{\"runs\":{}}}", extras_comment, runs_json(measured));
    }
    return text + '\n';
}

}  // namespace

std::string to_extrap_text(const Measurements& measurements) {
    const auto points = measured_points(measurements);
    auto text = text_header(measurements, points);
    for (const auto& series : measurements.series) {
        const auto region = on_one_line(extrap_region(series));
        const auto metric = on_one_line(series.metric);
        text += fmt::format("\nREGION {}\nMETRIC {}\n", region, metric);
        if (region != series.region || metric != series.metric || !series.unit.empty()) {
            text += fmt::format("{}{{\"region\":{},\"metric\":{},\"unit\":{},\"categories\":{}}}\n", extras_comment,
                                json_string(series.region), json_string(series.metric), json_string(series.unit),
                                labels_json(series.categories));
        }
        const auto groups = samples_by_point(series);
        auto group = groups.begin();
        for (const auto point : points) {
            const auto samples = group != groups.end() && group->front().point == point ? std::span{*group++}
                                                                                        : std::span<const Sample>{};
            if (!measurements.runs.empty() && !samples.empty()) {
                text += fmt::format("{}{{\"run\":{}}}\n", extras_comment, run_numbers(samples));
            }
            text += "DATA";
            for (const auto& sample : samples) {
                fmt::format_to(std::back_inserter(text), " {}", sample.value);
            }
            text += '\n';
        }
    }
    return text;
}

std::string to_json_lines(const Measurements& measurements) {
    std::string text;
    const auto start_line = [&](const Point& point) {
        const bool is_first = text.empty();
        text += "{\"params\":{";
        for (std::size_t axis = 0; axis < point.size(); ++axis) {
            text += fmt::format("{}{}:{}", axis > 0 ? "," : "", json_string(measurements.parameters[axis]),
                                exact_number(point[axis]));
        }
        text += is_first && !measurements.runs.empty() ? "},\"scalescout_runs\":" + runs_json(measurements) : "}";
    };
    for (const auto& series : measurements.series) {
        auto names = fmt::format(",\"callpath\":{},\"metric\":{}", json_string(extrap_region(series)),
                                 json_string(series.metric));
        names += series.unit.empty() ? "" : ",\"unit\":" + json_string(series.unit);
        if (!series.categories.empty()) {
            names += fmt::format(",\"region\":{},\"categories\":{}", json_string(series.region),
                                 labels_json(series.categories));
        }
        for (const auto& sample : series.samples) {
            start_line(measurements.points[sample.point]);
            text += names + (sample.run == no_run ? "" : fmt::format(",\"scalescout_run\":{}", sample.run));
            text += fmt::format(",\"value\":{}}}\n", sample.value);
        }
    }
    if (text.empty()) {  // a line without values keeps the parameters and the runs
        start_line(Point(measurements.parameters.size()));
        text += ",\"value\":[]}\n";
    }
    return text;
}

std::string extrap_objection(const Measurements& measurements, bool as_text) {
    if (as_text && measurements.parameters.size() > 4) {
        return "it reads text with at most four parameters; JSON Lines may have more";
    }
    const auto points = measured_points(measurements).size();
    for (const auto& series : measurements.series) {
        if (samples_by_point(series).size() != points) {
            return fmt::format("it needs every region at every point, and {} lacks some",
                               in_quotes(extrap_region(series)));
        }
    }
    return points == 0 ? "it needs at least one value" : "";
}

}  // namespace scalescout::formats
