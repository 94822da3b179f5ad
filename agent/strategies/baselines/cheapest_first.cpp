#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "agent/strategies/baselines/rules.hpp"

namespace scalescout::agent::baselines {
namespace {

constexpr int line_length = 5;

/// Names the line along `axis` that a candidate lies on.
std::size_t line_key(const RoundBuilder& builder, std::size_t candidate, std::size_t axis) {
    std::size_t key = 0;
    const auto& steps = builder.steps(candidate);
    for (std::size_t other = 0; other < steps.size(); ++other) {
        key = (key * builder.study().values[other].size()) + (other == axis ? 0 : steps[other]);
    }
    return key;
}

/// Points that are measured already count as free, so that a line once begun is kept.
std::vector<std::size_t> cheapest_line(const RoundBuilder& builder, std::size_t axis) {
    struct Line {
        int missing = line_length;
        double to_pay = 0;
        double cost = 0;
    };
    const auto usable = [&](std::size_t candidate) {
        return builder.repetitions(candidate) + builder.room(candidate) > 0;
    };
    std::unordered_map<std::size_t, Line> lines;
    for (const auto candidate : builder.by_cost()) {
        auto& line = lines[line_key(builder, candidate, axis)];
        if (line.missing > 0 && usable(candidate)) {
            --line.missing;
            line.to_pay += builder.repetitions(candidate) == 0 ? builder.cost(candidate) : 0;
            line.cost += builder.cost(candidate);
        }
    }
    const auto best = std::ranges::min_element(lines, {}, [](const auto& entry) {
        return std::tuple(entry.second.missing, entry.second.to_pay, entry.second.cost, entry.first);
    });
    std::vector<std::size_t> points;
    for (const auto candidate : builder.by_cost()) {
        if (points.size() < line_length && usable(candidate) && line_key(builder, candidate, axis) == best->first) {
            points.push_back(candidate);
        }
    }
    return points;
}

}  // namespace

std::vector<std::size_t> buy_lines(RoundBuilder& builder, int repetitions) {
    std::vector<std::size_t> points;
    for (std::size_t axis = 0; axis < builder.study().parameters.size(); ++axis) {
        std::ranges::copy(cheapest_line(builder, axis), std::back_inserter(points));
    }
    std::ranges::stable_sort(points, {}, [&](std::size_t candidate) { return builder.cost(candidate); });
    // Every point once before any twice: a budget that cannot pay for it all still gives whole lines.
    for (int repetition = 1; repetition <= repetitions; ++repetition) {
        for (const auto candidate : points) {
            builder.top_up(candidate, repetition, "on the cheapest line along a parameter");
        }
    }
    return points;
}

void cheapest_first(RoundBuilder& builder) {
    buy_lines(builder, usual_repetitions);
    for (const auto candidate : builder.by_cost()) {
        builder.top_up(candidate, usual_repetitions, "the cheapest point left");
    }
}

void whole_grid(RoundBuilder& builder) {
    for (int repetition = 1; repetition <= usual_repetitions; ++repetition) {
        for (const auto candidate : builder.by_cost()) {
            builder.top_up(candidate, repetition, "part of the full grid");
        }
    }
}

}  // namespace scalescout::agent::baselines
