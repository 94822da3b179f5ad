#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>

#include "experiments/statistics.hpp"
#include "experiments/strategies/problem.hpp"
#include "study/call_tree.hpp"
#include "study/expression.hpp"
#include "study/ledger.hpp"

namespace scalescout::experiments::strategies {
namespace {

constexpr double least_region_share = 0.01;
constexpr std::array<std::string_view, 8> process_names{"p",     "np",    "procs",   "processes",
                                                        "ranks", "cores", "threads", "nodes"};

/// Each point's repetitions.
using ByPoint = std::vector<std::vector<double>>;

struct Recording {
    Study study;
    std::string cores_rule;
    /// For each candidate, its index among the recorded points.
    std::vector<std::size_t> points;
    /// Of the whole application.
    ByPoint seconds;
    std::vector<ByPoint> regions;
    std::size_t target = 0;
};

ByPoint values_by_point(const Measurements& measured, const Series& series) {
    ByPoint values(measured.points.size());
    for (const auto& sample : series.samples) {
        values[sample.point].push_back(sample.value);
    }
    return values;
}

/// The point that lies furthest along all parameters together.
std::size_t largest_point(const Measurements& measured, const std::vector<std::size_t>& points) {
    std::vector<std::set<double>> axes(measured.parameters.size());
    for (const auto point : points) {
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            axes[axis].insert(measured.points[point][axis]);
        }
    }
    return std::ranges::max(points, {}, [&](std::size_t point) {
        std::ptrdiff_t steps = 0;
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            steps += std::distance(axes[axis].begin(), axes[axis].find(measured.points[point][axis]));
        }
        return std::pair(steps, measured.points[point]);
    });
}

std::string guessed_cores_rule(const std::vector<std::string>& parameters) {
    const auto found = std::ranges::find_first_of(parameters, process_names);
    return found == parameters.end() ? "1" : *found;
}

void lay_out_study(const Measurements& measured, Recording& recording) {
    Study& study = recording.study;
    std::ranges::sort(recording.points, {}, [&](std::size_t point) -> const Point& { return measured.points[point]; });
    study.targets = {measured.points[recording.target]};
    study.cores_at = Expression::parse(recording.cores_rule, study.parameters);
    for (const auto point : recording.points) {
        const double cores = study.cores_at(measured.points[point]);
        if (!std::isfinite(cores) || cores <= 0) {
            throw InputError(fmt::format("the rule \"{}\" gives {} cores at {}. Give another with --cores",
                                         recording.cores_rule, cores, measured.points[point]));
        }
        study.candidates.push_back({measured.points[point], cores});
    }
    for (std::size_t axis = 0; axis < study.parameters.size(); ++axis) {
        std::set<double> values;
        for (const auto& candidate : study.candidates) {
            values.insert(candidate.point[axis]);
        }
        study.values.emplace_back(values.begin(), values.end());
    }
}

Problem replayed_problem(const std::shared_ptr<const Recording>& recording, std::size_t region, std::uint64_t seed) {
    const ByPoint& values = recording->regions[region];
    Problem problem{
        .study = recording->study, .cores_rule = recording->cores_rule, .truth = mean_of(values[recording->target])};
    std::size_t repetitions = SIZE_MAX;
    for (std::size_t candidate = 0; candidate < recording->points.size(); ++candidate) {
        const auto point = recording->points[candidate];
        repetitions = std::min({repetitions, values[point].size(), recording->seconds[point].size()});
        problem.true_costs.push_back(problem.study.candidates[candidate].cores * mean_of(recording->seconds[point]));
    }
    problem.study.max_repetitions = static_cast<int>(repetitions);
    problem.machine = [=](std::size_t repeat) -> agent::Measure {
        return [=](std::size_t candidate, std::size_t repetition) -> agent::Observation {
            const auto point = recording->points[candidate];
            const auto& own = recording->regions[region][point];
            const auto& whole = recording->seconds[point];
            const auto which = stored_repetition(std::min(own.size(), whole.size()), repetition, repeat,
                                                 Random(seed).substream(candidate));
            return {own[which], whole[which]};
        };
    };
    return problem;
}

}  // namespace

Ground replay_ground(const Measurements& measured, const std::optional<std::string>& cores_rule, std::uint64_t seed) {
    const auto recording = std::make_shared<Recording>();
    recording->study.parameters = measured.parameters;
    recording->cores_rule = cores_rule.value_or(guessed_cores_rule(measured.parameters));
    recording->seconds.resize(measured.points.size());
    const auto ledger = make_ledger(recording->study, measured);
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::ok && execution.seconds.value_or(0) > 0) {
            recording->seconds[execution.point].push_back(*execution.seconds);
        }
    }
    for (std::size_t point = 0; point < measured.points.size(); ++point) {
        if (!recording->seconds[point].empty()) {
            recording->points.push_back(point);
        }
    }
    if (recording->points.size() < 4 || measured.parameters.empty()) {
        throw InputError(fmt::format("a replay needs at least 4 points with a positive time, and there are {}",
                                     recording->points.size()));
    }
    recording->target = largest_point(measured, recording->points);
    double whole = 0;
    for (const auto part : parts_of_whole(measured, ledger.metric)) {
        const auto values = values_by_point(measured, measured.series[part])[recording->target];
        whole += values.empty() ? 0 : std::abs(mean_of(values));
    }
    std::vector<std::string> names;
    for (const auto& series : measured.series) {
        auto values = values_by_point(measured, series);
        const bool complete = std::ranges::none_of(recording->points, [&](auto at) { return values[at].empty(); });
        if (series.metric == ledger.metric && complete &&
            mean_of(values[recording->target]) > least_region_share * whole) {
            names.push_back(series.region);
            recording->regions.push_back(std::move(values));
        }
    }
    if (names.empty()) {
        throw InputError("no large region was measured at every point. Pick a complete grid with --where");
    }
    std::erase(recording->points, recording->target);
    lay_out_study(measured, *recording);

    Ground ground;
    ground.identity =
        fmt::format("{} {} {} {}", measured.points, recording->cores_rule, recording->seconds, recording->regions);
    ground.notes = {fmt::format("Target: ({}) = ({}). A run holds {} cores; --cores changes that.",
                                fmt::join(measured.parameters, ", "),
                                fmt::join(measured.points[recording->target], ", "), recording->cores_rule),
                    fmt::format("Cases: {}.", fmt::join(names, "; "))};
    ground.groups.push_back({"replay", names.size(), [recording, seed](std::size_t region) {
                                 return replayed_problem(recording, region, seed);
                             }});
    return ground;
}

}  // namespace scalescout::experiments::strategies
