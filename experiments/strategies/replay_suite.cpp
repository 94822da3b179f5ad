#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/read.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "base/expression.hpp"
#include "base/option_name.hpp"
#include "base/order.hpp"
#include "experiments/statistics.hpp"
#include "experiments/strategies/problem.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/cuts.hpp"
#include "modeler/data/parameters.hpp"
#include "study/ledger.hpp"
#include "study/metrics.hpp"

namespace scalescout::experiments::strategies {
namespace {

constexpr double least_region_share = 0.01;
constexpr std::size_t fewest_points = 4;

/// Each point's repetitions.
using ByPoint = std::vector<std::vector<double>>;

struct DataSet {
    std::filesystem::path path;
    std::vector<Problem> problems;
    std::string identity;
};

ByPoint values_by_point(const Measurements& measured, const Series& series) {
    ByPoint values(measured.points.size());
    for (const auto& sample : series.samples) {
        values[sample.point].push_back(sample.value);
    }
    return values;
}

/// The regions that one run measures together. Those of a profile or of a log of runs are; in a plain table, those that
/// were measured at the same points.
std::vector<Measurements> applications_in(Measurements measured) {
    const auto metric = metric_to_predict({}, measured);
    std::map<std::pair<Labels, std::set<std::uint32_t>>, std::size_t> numbers;
    std::vector<Measurements> applications;
    for (auto& series : std::exchange(measured.series, {})) {
        std::set<std::uint32_t> points;
        if (measured.runs.empty() && !series.inclusive) {
            std::ranges::transform(series.samples, std::inserter(points, points.end()), &Sample::point);
        }
        if (series.metric == metric) {
            const auto number = numbers.try_emplace({series.categories, points}, numbers.size()).first->second;
            applications.resize(numbers.size(), measured);
            applications[number].series.push_back(std::move(series));
        }
    }
    return applications;
}

/// What its whole runs took.
ByPoint seconds_of(const Measurements& application) {
    const auto executions = make_ledger({.parameters = application.parameters}, application).executions;
    ByPoint seconds(application.points.size());
    for (std::size_t number = 0; const auto& execution : executions) {
        const auto labels = number < application.runs.size() ? application.runs[number++].categories : Labels{};
        const bool is_own = labels.empty() || std::ranges::is_permutation(labels, application.series[0].categories);
        if (is_own && execution.status == Status::ok && execution.seconds.value_or(0) > 0) {
            seconds[execution.point].push_back(*execution.seconds);
        }
    }
    return seconds;
}

/// Lets the problem's study run these points.
void offer_points(Problem& problem, const Measurements& measured, std::vector<std::size_t> points,
                  const ByPoint& values, const ByPoint& seconds, std::uint64_t seed) {
    Study& study = problem.study;
    std::ranges::sort(points, {}, [&](std::size_t point) -> const Point& { return measured.points[point]; });
    study.values = analysis::axes_of(measured, points);
    study.cores_at = Expression::parse(problem.cores_rule, study.parameters);
    const auto recorded = std::make_shared<std::vector<std::vector<agent::Observation>>>();
    for (const auto point : points) {
        const double cores = study.cores_at(measured.points[point]);
        if (!std::isfinite(cores) || cores <= 0) {
            throw InputError(fmt::format("the rule \"{}\" gives {} cores at {}. Give another with {}",
                                         problem.cores_rule, cores, measured.points[point], option_name("cores")));
        }
        study.candidates.push_back({measured.points[point], cores});
        problem.true_costs.push_back(cores * mean_of(seconds[point]));
        std::ranges::transform(values[point], seconds[point], std::back_inserter(recorded->emplace_back()),
                               [](double value, double whole) { return agent::Observation(value, whole); });
        study.max_repetitions = std::min<int>(study.max_repetitions.value_or(INT32_MAX), std::ssize(recorded->back()));
    }
    problem.machine = [=](std::size_t repeat) -> agent::Measure {
        return [=](std::size_t candidate, std::size_t repetition) {
            const auto& runs = (*recorded)[candidate];
            return runs[stored_repetition(runs.size(), repetition, repeat, Random(seed).substream(candidate))];
        };
    };
}

void add_regions(DataSet& set, const Measurements& application, const ReplayOptions& options) {
    const auto& names = application.parameters;
    const auto processes = std::ranges::find_if(names, names_cores);
    const auto cores_rule = options.cores_rule.value_or(processes == names.end() ? "1" : *processes);
    const auto seconds = seconds_of(application);
    std::vector<double> whole(seconds.size());
    for (const auto part : parts_of_whole(application, application.series[0].metric)) {
        for (std::size_t point = 0; const auto& values : values_by_point(application, application.series[part])) {
            whole[point++] += values.empty() ? 0 : std::abs(mean_of(values));
        }
    }
    std::vector<ByPoint> regions;
    for (const auto& series : application.series) {
        const auto values = values_by_point(application, series);
        std::vector<std::size_t> points;
        for (std::size_t point = 0; point < values.size(); ++point) {
            if (!values[point].empty() && !seconds[point].empty()) {
                points.push_back(point);
            }
        }
        const auto target = points.size() < fewest_points ? SIZE_MAX : analysis::cut_corner(application, points);
        if (target != SIZE_MAX && mean_of(values[target]) > least_region_share * whole[target]) {
            Problem problem{
                .name = series.region + (series.categories.empty() ? "" : fmt::format(" {}", series.categories)),
                .study = {.parameters = names, .targets = {application.points[target]}},
                .cores_rule = cores_rule,
                .truth = mean_of(values[target]),
                .truth_error = std::fmax(analysis::log_standard_error(values[target]), 0)};
            offer_points(problem, application, points, values, seconds, options.seed);
            set.problems.push_back(std::move(problem));
            regions.push_back(values);
        }
    }
    set.identity += fmt::format("{} {} {} {}", application.points, cores_rule, seconds, regions);
}

DataSet read_data_set(const std::filesystem::path& path, const ReplayOptions& options,
                      std::vector<std::string>& warnings) {
    auto input = read(path, options.reading);
    DataSet set{path};
    try {
        for (const auto& application : applications_in(std::move(input.measurements))) {
            add_regions(set, application, options);
        }
        if (set.problems.empty()) {
            throw InputError(fmt::format("a replay needs a region with a positive time at {} points", fewest_points));
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
    set.identity += set.problems.size() > options.most_cases ? fmt::format(" {} cases", options.most_cases) : "";
    modeler::keep_evenly(set.problems, options.most_cases);
    std::ranges::move(input.warnings, std::back_inserter(warnings));
    return set;
}

/// `seen` keeps a file that is named twice, or reached by a link, from counting twice.
void find_data_sets(const std::filesystem::path& path, const ReplayOptions& options,
                    std::set<std::filesystem::path>& seen, std::vector<DataSet>& sets,
                    std::vector<std::string>& warnings) {
    std::error_code ignored;
    if (const auto real = std::filesystem::canonical(path, ignored); !real.empty() && !seen.insert(real).second) {
        return;
    }
    const auto [sets_before, warnings_before] = std::pair(sets.size(), warnings.size());
    const bool is_joined = !options.reading.extract.empty() || !options.reading.extract_name.empty();
    const std::set<std::filesystem::path> entries(std::filesystem::directory_iterator(is_joined ? "" : path, ignored),
                                                  {});
    for (const auto& entry : entries) {
        try {
            if (!entry.filename().string().starts_with('.') && !std::filesystem::is_other(entry, ignored)) {
                find_data_sets(entry, options, seen, sets, warnings);
            }
        } catch (const InputError& error) {
            warnings.push_back(fmt::format("passed over {}", error.what()));
        }
    }
    if (sets.size() == sets_before) {
        warnings.resize(warnings_before);
        sets.push_back(read_data_set(path, options, warnings));
    }
}

}  // namespace

Suite replay_suite(const std::vector<std::filesystem::path>& paths, const ReplayOptions& options) {
    Suite suite{.pooling = Suite::Pooling::clusters, .budgets = {0.02, 0.05, 0.1, 0.2, 0.5}};
    std::set<std::filesystem::path> seen;
    std::vector<DataSet> sets;
    for (const auto& path : paths) {
        find_data_sets(path, options, seen, sets, suite.warnings);
    }
    std::set<std::string> rules;
    for (auto& [path, problems, identity] : sets) {
        suite.identity += identity;
        rules.insert(problems.front().cores_rule);
        const auto name = paths.size() > 1 ? path : path.lexically_relative(paths.front());
        const auto kept = std::make_shared<const std::vector<Problem>>(std::move(problems));
        const auto source = options.sources.find(path.stem().string());
        suite.groups.push_back({sets.size() > 1 ? name.string() : "replay", kept->size(),
                                [kept](std::size_t index) { return (*kept)[index]; },
                                source == options.sources.end() ? path.string() : source->second});
    }
    suite.notes = {fmt::format("Each region's largest point is its target. A run holds {} cores; {} changes that.",
                               fmt::join(rules, " or "), option_name("cores"))};
    return suite;
}

}  // namespace scalescout::experiments::strategies
