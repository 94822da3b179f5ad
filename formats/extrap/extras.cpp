#include "formats/extrap/extras.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/json_writer.hpp"
#include "modeler/data/status.hpp"

namespace scalescout::formats {
namespace {

std::optional<double> read_amount(const Json* value) {
    if (value != nullptr && (!std::isfinite(value->number()) || value->number() < 0)) {
        value->expected("a finite number that is not negative");
    }
    return value != nullptr ? std::optional{value->number()} : std::nullopt;
}

}  // namespace

std::string extrap_region(const Series& series) {
    std::string name;
    for (const auto& [category, value] : series.categories) {
        name += fmt::format("{}={}->", category, value);
    }
    return name + series.region;
}

std::string labels_json(const Labels& labels) {
    std::string text;
    for (const auto& [name, value] : labels) {
        text += fmt::format("{}{}:{}", text.empty() ? "" : ",", json_string(name), json_string(value));
    }
    return "{" + text + "}";
}

Labels read_labels(const Json* object) {
    Labels labels;
    if (object != nullptr) {
        for (const auto& member : object->members()) {
            labels.emplace_back(member.key, member.text());
        }
    }
    return labels;
}

std::string runs_json(const Measurements& measurements) {
    std::string text;
    for (const auto& run : measurements.runs) {
        text += fmt::format(R"({}{{"point":[{}],"status":"{}")", text.empty() ? "" : ",",
                            fmt::join(measurements.points[run.point], ","), status_name(run.status));
        text += run.id.empty() ? "" : ",\"id\":" + json_string(run.id);
        text += run.round ? fmt::format(",\"round\":{}", *run.round) : "";
        text += run.elapsed ? fmt::format(",\"elapsed\":{}", *run.elapsed) : "";
        text += run.cost ? fmt::format(",\"cost\":{}", *run.cost) : "";
        text += run.meta.empty() ? "}" : ",\"meta\":" + labels_json(run.meta) + "}";
    }
    return "[" + text + "]";
}

void read_runs(const Json& list, Collector& collector) {
    for (const auto& item : list.items()) {
        const auto status = std::ranges::find(status_names, item.text_or("status", "ok")) - status_names.begin();
        if (status == std::ssize(status_names)) {
            item.at("status").expected("ok, failed, timeout or pending");
        }
        const auto* round = item.find("round");
        collector.runs().push_back(
            {.point = collector.point(item.at("point").numbers(), item.line),
             .status = static_cast<Status>(status),
             .id = item.text_or("id", ""),
             .round = round != nullptr ? std::optional{static_cast<int>(round->index(INT32_MAX))} : std::nullopt,
             .elapsed = read_amount(item.find("elapsed")),
             .cost = read_amount(item.find("cost")),
             .meta = read_labels(item.find("meta"))});
        for (auto& label : collector.runs().back().meta) {
            label.first = label.first.starts_with("meta_") ? label.first : "meta_" + label.first;
        }
    }
}

std::uint32_t read_run_number(const Json& number, std::size_t first_run, std::uint32_t point, Collector& collector) {
    if (number.kind == Json::Kind::null) {
        return no_run;
    }
    const auto run = static_cast<std::uint32_t>(first_run + number.index(collector.runs().size() - first_run));
    if (collector.runs()[run].point != point || collector.runs()[run].status != Status::ok) {
        number.expected("the number of a finished run at this point");
    }
    return run;
}

std::vector<std::vector<Sample>> samples_by_point(const Series& series) {
    auto samples = series.samples;
    std::ranges::stable_sort(samples, {}, &Sample::point);
    std::vector<std::vector<Sample>> groups;
    for (const auto& sample : samples) {
        if (groups.empty() || groups.back().front().point != sample.point) {
            groups.emplace_back();
        }
        groups.back().push_back(sample);
    }
    return groups;
}

}  // namespace scalescout::formats
