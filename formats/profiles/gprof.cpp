// gprof's flat profile, its call graph, or both. The explanations between them are passed over.
#include <re2/re2.h>

#include "formats/profiles/call_graph.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {

std::optional<Profile> read_gprof(std::string_view text, Source& source) {
    const auto start = text.substr(std::min(text.find_first_not_of(" \t\n\f"), text.size()));
    const bool has_flat_profile = start.starts_with("Flat profile:");
    if (!has_flat_profile &&
        !(start.starts_with("Call graph") && text.find("granularity:") != std::string_view::npos)) {
        return std::nullopt;
    }
    static const RE2 period_line(R"(Each sample counts as (\S+) seconds\.)");
    static const RE2 flat_line(R"([\d.]+ +[\d.]+ +([\d.]+) +(?:(\d+) +[\d.]+ +[\d.]+ +)?(\S.*))");
    static const RE2 primary_line(R"(\[\d+\] +[\d.]+ +([\d.]+) +[\d.]+ +(?:[\d+]+ +)?(.+?)(?: <cycle \d+>)? \[\d+\])");
    static const RE2 arc_line(R"((?:[\d.]+ +[\d.]+ +)?(\d+)(?:/\d+)? +(.+?)(?: <cycle \d+>)? [\[(]\d+[\])])");
    CallGraph graph;
    const auto function = [&](const std::string& name) {
        const auto index = graph.function(name);
        graph.functions[index].label = frame_label(name, "");
        return index;
    };
    double period = 0.01;
    bool is_in_graph = false;
    // Of an entry of the call graph, the lines above the primary one are its callers.
    std::vector<std::pair<std::string, double>> callers;
    for (Lines lines(text); lines.next();) {
        const std::string line(lines.text());
        double self = 0;
        double count = 0;
        std::string calls;
        std::string name;
        if (line.starts_with("index % time") || line.starts_with("-----")) {
            is_in_graph = true;
            callers.clear();
        } else if (is_in_graph && RE2::FullMatch(line, primary_line, &self, &name)) {
            if (!name.starts_with("<cycle")) {
                const auto callee = function(name);
                graph.functions[callee].cost += has_flat_profile ? 0 : self;
                for (const auto& [caller, number] : std::exchange(callers, {})) {
                    auto& call = graph.arc(function(caller), callee);
                    call.weight = call.calls += number;
                }
            }
        } else if (is_in_graph && RE2::FullMatch(line, arc_line, &count, &name)) {
            callers.emplace_back(name, count);
        } else if (!is_in_graph && RE2::FullMatch(line, flat_line, &self, &calls, &name)) {
            auto& own = graph.functions[function(name)];
            own.cost += self;
            own.calls += parse_plain(calls).value_or(0);
        } else if (!is_in_graph && line.find_first_of("0123456789") == 0) {
            source.fail(lines.number(), "{} is no row of a flat profile. Write the file again with: LC_ALL=C gprof",
                        in_quotes(line));
        } else {
            RE2::FullMatch(line, period_line, &period);
        }
    }
    auto profile = graph.paths(source);
    profile.kind = {"time", "s", period};
    return profile;
}

}  // namespace scalescout::formats
