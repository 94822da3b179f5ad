#include "study/whole.hpp"

#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include "study/metrics.hpp"

namespace scalescout {
namespace {

double mean_value(const Series& series) {
    double sum = 0;
    for (const auto& sample : series.samples) {
        sum += sample.value;
    }
    return sum / static_cast<double>(series.samples.size());
}

bool names_the_whole(std::string_view region) {
    static constexpr std::array<std::string_view, 10> names{"main", "total",   "totaltime", "all",     "overall",
                                                            "wall", "program", "walltime",  "elapsed", "application"};
    return std::ranges::find(names, folded(region)) != names.end();
}

}  // namespace

std::vector<std::size_t> parts_of_whole(const Measurements& measured, const std::string& metric) {
    std::vector<std::size_t> all;
    for (std::size_t number = 0; number < measured.series.size(); ++number) {
        if (measured.series[number].metric == metric && !measured.series[number].samples.empty()) {
            all.push_back(number);
        }
    }
    if (all.size() < 2) {
        return all;
    }
    struct Node {
        double own = 0;
        double children = 0;
    };
    std::map<std::string_view, Node> nodes;
    for (const auto number : all) {
        const auto& series = measured.series[number];
        if (series.categories != measured.series[all.front()].categories) {
            throw InputError("the log mixes several values of a category column. Pick one with --where");
        }
        nodes[series.region].own = mean_value(series);
    }
    std::vector<std::size_t> roots;
    for (const auto number : all) {
        const std::string_view region = measured.series[number].region;
        auto parent = nodes.end();
        for (auto path = region; parent == nodes.end() && path.rfind("->") != std::string_view::npos;) {
            path = path.substr(0, path.rfind("->"));
            parent = nodes.find(path);
        }
        if (parent == nodes.end()) {
            roots.push_back(number);
        } else {
            parent->second.children += nodes[region].own;
        }
    }
    // A parent that is clearly smaller than its children holds only its own time. The slack is for maxima over ranks.
    if (std::ranges::any_of(nodes, [](const auto& node) { return node.second.children > 1.5 * node.second.own; })) {
        return all;
    }
    const auto largest =
        std::ranges::max(roots, {}, [&](std::size_t root) { return nodes[measured.series[root].region].own; });
    return names_the_whole(measured.series[largest].region) ? std::vector{largest} : roots;
}

}  // namespace scalescout
