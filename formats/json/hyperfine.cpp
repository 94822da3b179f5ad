#include <algorithm>
#include <cmath>
#include <map>

#include "formats/measurements/collector.hpp"
#include "formats/readers.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

struct ScanResult {
    const Json* entry;
    std::string command;
    Labels values;
};

/// The command with "{name}" wherever a parameter's value stands.
std::string command_pattern(const ScanResult& result) {
    std::string pattern;
    for (std::string_view rest = result.command; !rest.empty();) {
        const Labels::value_type* longest = nullptr;
        for (const auto& value : result.values) {
            if (rest.starts_with(value.second) &&
                value.second.size() > (longest != nullptr ? longest->second.size() : 0)) {
                longest = &value;
            }
        }
        pattern += longest != nullptr ? "{" + longest->first + "}" : std::string(1, rest[0]);
        rest.remove_prefix(longest != nullptr ? longest->second.size() : 1);
    }
    return pattern;
}

/// hyperfine stores commands with the values filled in. A value may also occur by chance, so the commonest pattern
/// wins, and of equals the one with the fewest names.
std::string common_pattern(const std::vector<ScanResult>& results) {
    std::map<std::string, int> votes;
    for (const auto& result : results) {
        ++votes[command_pattern(result)];
    }
    const auto merit = [](const auto& vote) { return std::pair{vote.second, -std::ranges::count(vote.first, '{')}; };
    return std::ranges::max_element(votes, {}, merit)->first;
}

/// The k-th result with the same parameter values belongs to the k-th command.
std::vector<std::vector<ScanResult>> results_by_command(const Json& results, Source& source) {
    std::vector<std::vector<ScanResult>> commands;
    std::map<Labels, std::size_t> seen;
    for (const auto& entry : results.items()) {
        ScanResult result{&entry, entry.text_or("name", entry.at("command").text())};
        if (const auto* parameters = entry.find("parameters")) {
            for (const auto& parameter : parameters->members()) {
                const auto* wrapped = parameter.find("value");  // from release 2.0 on
                result.values.emplace_back(parameter.key, (wrapped != nullptr ? *wrapped : parameter).text());
            }
        }
        if (const auto* only = entry.find("parameter")) {  // releases before 1.11
            result.values.emplace_back("n", only->text());
        }
        if (result.values.empty()) {
            source.warn(entry.line, "passed over a command that has no parameters");
            continue;
        }
        const auto command = seen[result.values]++;
        commands.resize(std::max(commands.size(), command + 1));
        commands[command].push_back(std::move(result));
    }
    return commands;
}

struct ScanValue {
    std::string_view metric;
    std::string unit;
    const Json* number;
};

bool has_failed(const Json* exit_code) {
    return exit_code == nullptr || exit_code->kind == Json::Kind::null || exit_code->number() != 0;
}

/// Releases before 2.0 list times.
std::vector<ScanValue> listed_times(const Json& entry, Occurrences& failed) {
    const auto times = (entry.find("times") != nullptr ? entry.at("times") : entry.at("mean")).items();
    const auto codes = entry.find("exit_codes") != nullptr ? entry.at("exit_codes").items() : std::span<const Json>{};
    std::vector<ScanValue> values;
    for (std::size_t run = 0; run < times.size(); ++run) {
        if (run < codes.size() && has_failed(&codes[run])) {
            failed.add(times[run].line);
        } else {
            values.push_back({"time", "s", &times[run]});
        }
    }
    return values;
}

std::vector<ScanValue> listed_measurements(const Json& runs, Occurrences& failed) {
    std::vector<ScanValue> values;
    for (const auto& run : runs.items()) {
        if (has_failed(run.find("exit_code"))) {
            failed.add(run.line);
            continue;
        }
        for (const auto& metric : run.members()) {
            if (const auto* number = metric.find("value")) {
                const auto unit = find_unit(metric.text_or("unit", ""));
                values.push_back({metric.key == "time_wall_clock" ? "time" : std::string_view(metric.key),
                                  unit && unit->factor == 1 ? std::string(unit->base) : metric.text_or("unit", ""),
                                  number});
            }
        }
    }
    return values;
}

}  // namespace

Measurements read_hyperfine(const Json& document, Source& source) {
    const auto commands = results_by_command(document.at("results"), source);
    std::vector<std::string> parameters;
    for (const auto& [name, first] : commands.empty() ? Labels{} : commands[0][0].values) {
        const auto is_amount = [&, &wanted = name](const ScanResult& result) {
            const auto value = std::ranges::find(result.values, wanted, &Labels::value_type::first);
            return value != result.values.end() && parse_plain(value->second).value_or(-1) >= 0;
        };
        if (std::ranges::all_of(commands[0], is_amount)) {
            parameters.push_back(name);
        }
    }
    if (parameters.empty()) {
        source.fail(document.at("results").line,
                    "no parameter takes numbers. Run hyperfine with --parameter-scan or --parameter-list");
    }
    Collector collector(source, parameters);
    Occurrences failed;
    KeyIndex regions;
    for (const auto& results : commands) {
        auto region = common_pattern(results);
        if (const auto known = regions.size(); regions(region) != known) {
            region += fmt::format(" #{}", &results - commands.data() + 1);
        }
        for (const auto& [entry, command, values] : results) {
            Point point(parameters.size());
            Labels categories;
            for (const auto& [name, value] : values) {
                const auto axis = static_cast<std::size_t>(std::ranges::find(parameters, name) - parameters.begin());
                if (axis < parameters.size()) {
                    point[axis] = parse_plain(value).value_or(NAN);
                } else {
                    categories.emplace_back(name, value);
                }
            }
            const auto number = collector.point(point, entry->line);
            const auto* runs = entry->find("measurements");
            for (const auto& value :
                 runs != nullptr ? listed_measurements(*runs, failed) : listed_times(*entry, failed)) {
                collector.add(collector.series(region, value.metric, categories),
                              {number, value.number->number(), no_run, value.number->line}, value.unit);
            }
        }
    }
    if (failed.count > 0) {
        source.warn(failed.first_line, "passed over {} run(s) that did not exit with 0", failed.count);
    }
    return collector.finish();
}

}  // namespace scalescout::formats
