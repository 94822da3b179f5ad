#include "answers/fit/summarize.hpp"

#include <algorithm>

#include "answers/fit/fit_warnings.hpp"
#include "answers/fit/short_runs.hpp"
#include "answers/overtaking.hpp"
#include "answers/subject.hpp"
#include "base/parallel.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/courses.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/time_metric.hpp"

namespace scalescout::answers {
namespace {

/// How far each point is from the first target on a logarithmic scale; without a target, larger points are nearer.
std::vector<double> remoteness_of(const std::vector<Point>& points, const std::vector<Point>& targets) {
    const auto logarithm = [](double value) { return std::log(std::max(value, 1e-30)); };
    std::vector<double> remoteness(points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        for (std::size_t i = 0; i < points[index].size(); ++i) {
            const double place = logarithm(points[index][i]);
            remoteness[index] += targets.empty() ? -place : std::abs(place - logarithm(targets[0][i]));
        }
    }
    return remoteness;
}

std::uint32_t nearest_point(const Series& series, const std::vector<double>& remoteness) {
    std::optional<std::uint32_t> nearest;
    for_each_run(series, [&](const auto& run) {
        nearest = !nearest || remoteness[run.point] < remoteness[*nearest] ? run.point : nearest;
    });
    return nearest.value_or(0);
}

/// The mean of the whole runs, or else what a short one comes to.
double level_at(std::uint32_t point, const Measurements& measurements, std::size_t index, const FittedRegion& region) {
    const double mean = analysis::total_at(measurements, {&index, 1}, point);
    const auto run = std::ranges::find(region.short_runs, point, &ShortRun::point);
    return mean == 0 && run != region.short_runs.end() ? run->value : mean;
}

/// The worst first, which for a rate is the lowest.
void sort_worst_first(FitResult& result, double FittedRegion::* key) {
    for (auto& ranking : result.rankings) {
        std::ranges::stable_sort(ranking, std::greater{}, [&](std::size_t index) {
            const auto& region = result.regions[index];
            return std::isnan(region.*key) ? -HUGE_VAL : (region.model.higher_is_better ? -1 : 1) * region.*key;
        });
    }
}

void rank_by_cost(FitResult& result, const Measurements& measurements) {
    result.rankings = series_by_metric(measurements);
    sort_worst_first(result, &FittedRegion::cost);
    const auto shares = shares_of_whole(measurements, [&](std::size_t index) { return result.regions[index].cost; });
    for (std::size_t index = 0; index < shares.size(); ++index) {
        result.regions[index].share = shares[index];
    }
}

/// Only changes among the few leading regions are worth a line.
void find_overtakings(FitResult& result, const Measurements& measurements, const std::vector<double>& remoteness) {
    constexpr std::size_t leaders = 5;
    for (const auto& ranking : result.rankings) {
        for (std::size_t ahead = 0; ahead < std::min(leaders, ranking.size()); ++ahead) {
            for (std::size_t behind = ahead + 1; behind < std::min(leaders, ranking.size()); ++behind) {
                const auto& rising = result.regions[ranking[ahead]];
                const auto& passed = result.regions[ranking[behind]];
                if (rising.predictions.empty() || passed.predictions.empty() || !(rising.share >= 0.05)) {
                    continue;
                }
                const auto& from = measurements.points[nearest_point(measurements.series[ranking[ahead]], remoteness)];
                if (auto at = analysis::overtaking_point(rising.model, passed.model, from, result.targets[0])) {
                    result.overtakings.push_back({ranking[ahead], ranking[behind], std::move(*at)});
                }
            }
        }
    }
}

}  // namespace

FitResult summarize_fit(const Measurements& measurements, std::vector<Model> models, std::vector<Point> targets,
                        double level) {
    FitResult result{.parameters = measurements.parameters, .targets = std::move(targets), .level = level};
    const auto remoteness = remoteness_of(measurements.points, result.targets);
    const bool has_marks =
        std::ranges::any_of(measurements.series, [](const Series& series) { return !series.courses.empty(); });
    const auto time = has_marks ? time_metric(measurements) : std::nullopt;
    result.has_one_point = has_marks && measurements.points.size() == 1;
    result.regions.resize(models.size());
    analysis::for_each_index(models.size(), [&](std::size_t index) {
        auto& region = result.regions[index];
        region.model = std::move(models[index]);
        if (!region.model.error.empty()) {
            return;
        }
        for (const auto& target : result.targets) {
            region.predictions.push_back(analysis::prediction_at(region.model, target, level));
        }
        if (region.model.posterior && !(result.has_one_point && result.targets.empty())) {
            region.diagnostics = region.model.diagnose(result.targets);
        }
        const auto& series = measurements.series[index];
        region.short_runs = short_runs_of(measurements, series, level);
        region.seconds_per_unit = region.short_runs.empty() ? std::nullopt : seconds_in(region.model, time);
        const double measured = level_at(nearest_point(series, remoteness), measurements, index, region);
        region.cost = result.targets.empty() ? measured : region.predictions[0].value;
        region.growth = result.targets.empty() || measured <= 0 ? NAN : region.cost / measured;
    });
    rank_by_cost(result, measurements);
    find_overtakings(result, measurements, remoteness);
    result.warnings = fit_warnings(measurements, result);
    for (const auto& group : series_by_metric(measurements)) {
        if (CallTree(measurements, group).is_inclusive_by_guess()) {
            result.warnings.insert(result.warnings.begin(), inclusive_guess_warning());
            break;
        }
    }
    return result;
}

void rank_by_growth(FitResult& result) {
    sort_worst_first(result, &FittedRegion::growth);
}

void keep_leading(FitResult& result, std::size_t most, double least_share) {
    for (auto& ranking : result.rankings) {
        if (least_share > 0) {
            std::erase_if(ranking, [&](std::size_t index) {
                return std::isnan(result.regions[index].cost) || result.regions[index].share < least_share;
            });
        }
        ranking.resize(std::min(ranking.size(), most));
    }
}

}  // namespace scalescout::answers
