#include <algorithm>
#include <cmath>
#include <set>

#include "formats/measurements/collector.hpp"
#include "formats/readers.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

struct BenchmarkRow {
    const Json* entry;
    std::string region;
    std::vector<std::pair<std::string, double>> arguments;
};

/// A name is the function, then its arguments and settings, with "/" between them.
BenchmarkRow parse_benchmark_name(const Json& entry, const std::string& name) {
    BenchmarkRow row{&entry};
    int unnamed = 0;
    for (const auto piece : split(name, "/")) {
        const auto colon = piece.rfind(':');
        const auto label = colon == std::string_view::npos ? std::string_view{} : piece.substr(0, colon);
        const auto value = parse_plain(piece.substr(colon + 1));
        if (!row.region.empty() && (is_one_of(label, "min_time min_warmup_time iterations repeats") ||
                                    is_one_of(piece, "real_time manual_time process_time"))) {
            continue;
        }
        if (row.region.empty() || !value || !std::isfinite(*value) || *value < 0) {
            row.region.append(row.region.empty() ? "" : "/").append(piece);
        } else if (label.empty()) {
            row.arguments.emplace_back(++unnamed == 1 ? "n" : fmt::format("n{}", unnamed), *value);
        } else {
            row.arguments.emplace_back(label, *value);
        }
    }
    return row;
}

bool is_flagged(const Json& entry, std::string_view key) {
    return entry.text_or(key, "false") == "true";
}

/// The repetitions of each benchmark, or its mean where only aggregates were reported.
std::vector<BenchmarkRow> usable_rows(const Json& benchmarks, Source& source) {
    std::vector<BenchmarkRow> rows;
    std::set<std::string> repeated;
    Occurrences failed;
    Occurrences fixed;
    for (const auto& entry : benchmarks.items()) {
        auto name = entry.text_or("run_name", entry.at("name").text());
        auto aggregate = entry.text_or("aggregate_name", "");
        // Releases before 1.5 mark an aggregate only in its name.
        if (const auto gap = name.rfind('_'); entry.find("run_name") == nullptr && gap != std::string::npos &&
                                              is_one_of(name.substr(gap + 1), "mean median stddev cv BigO RMS")) {
            aggregate = name.substr(gap + 1);
            name.resize(gap);
        }
        if (is_flagged(entry, "error_occurred") || is_flagged(entry, "skipped")) {
            failed.add(entry.line);
        } else if (aggregate.empty() || (aggregate == "mean" && !repeated.contains(name))) {
            repeated.insert(name);
            rows.push_back(parse_benchmark_name(entry, name));
            if (rows.back().arguments.empty()) {
                fixed.add(entry.line);
                rows.pop_back();
            }
        }
    }
    if (failed.count > 0) {
        source.warn(failed.first_line, "passed over {} run(s) that failed or were skipped", failed.count);
    }
    if (fixed.count > 0) {
        source.warn(fixed.first_line, "passed over {} run(s) of benchmarks without arguments", fixed.count);
    }
    return rows;
}

void add_benchmark_metrics(const BenchmarkRow& row, std::uint32_t point, Collector& collector) {
    const auto& entry = *row.entry;
    const auto per_second = conversion("s", entry.text_or("time_unit", "ns"));
    if (!per_second || *per_second < 1) {
        entry.at("time_unit").expected("ns, us, ms or s");
    }
    const auto add = [&](std::string_view metric, const Json& value, double divisor, std::string_view unit) {
        collector.add(collector.series(row.region, metric), {point, value.number() / divisor, no_run, value.line},
                      unit);
    };
    add("time", entry.at("real_time"), std::round(*per_second), "s");
    for (const auto& member : entry.members()) {
        if (member.key == "cpu_time") {
            add(member.key, member, std::round(*per_second), "s");
        } else if (member.kind == Json::Kind::number && !is_one_of(member.key,
                                                                   "real_time family_index per_family_instance_index "
                                                                   "repetitions repetition_index threads iterations")) {
            add(member.key == "time" ? "time_counter" : member.key, member, 1, "");
        }
    }
}

}  // namespace

Measurements read_google_benchmark(const Json& document, Source& source) {
    const auto rows = usable_rows(document.at("benchmarks"), source);
    if (rows.empty()) {
        source.fail(document.at("benchmarks").line,
                    "no benchmark ran with an argument. Add some, as with ->Range(8, 8192)");
    }
    KeyIndex axes;
    std::vector<std::string> parameters;
    for (const auto& row : rows) {
        for (const auto& argument : row.arguments) {
            if (axes(argument.first) == parameters.size()) {
                parameters.push_back(argument.first);
            }
        }
    }
    Collector collector(source, parameters);
    for (const auto& row : rows) {
        Point point(parameters.size(), 1);
        for (const auto& [name, value] : row.arguments) {
            point[axes(name)] = value;
        }
        add_benchmark_metrics(row, collector.point(point, row.entry->line), collector);
    }
    if (std::ranges::any_of(rows, [&](const auto& row) { return row.arguments.size() < parameters.size(); })) {
        source.warn(0, "the benchmarks differ in their arguments ({}); one that a benchmark lacks counts as 1",
                    name_list(parameters));
    }
    return collector.finish();
}

}  // namespace scalescout::formats
