#include "modeler/data/failures.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "modeler/data/courses.hpp"

namespace scalescout::modeler {
namespace {

/// A run that hangs says little about a region that took less of the longest run than this.
constexpr double least_time_share = 0.5;
/// Two clocks around one run differ a little.
constexpr double greatest_time_share = 1.1;

/// The series' value per second of its longest run; 0 unless it is that run's time, or most of it.
double time_share(const Measurements& measurements, const Series& series) {
    double longest = 0;
    double value = 0;
    for (const auto& sample : series.samples) {
        const double elapsed =
            sample.run < measurements.runs.size() ? measurements.runs[sample.run].elapsed.value_or(0) : 0;
        if (std::pair(elapsed, sample.value) > std::pair(longest, value)) {
            longest = elapsed;
            value = sample.value;
        }
    }
    if (longest == 0) {
        const auto is_another = [&](const Series& other) { return other.region != series.region; };
        const bool seconds = series.metric == "time" && (series.unit.empty() || series.unit == "s");
        return seconds && std::ranges::none_of(measurements.series, is_another) ? 1 : 0;
    }
    const double share = value / longest;
    return share >= least_time_share && share <= greatest_time_share ? std::min(share, 1.0) : 0;
}

}  // namespace

bool concerns(const Run& run, const Series& series) {
    const auto names_another = [&](const auto& label) {
        return label.first == "meta_region" && label.second != series.region;
    };
    return (run.categories.empty() || run.categories == series.categories) &&
           std::ranges::none_of(run.meta, names_another);
}

std::vector<Failure> failures_of(const Measurements& measurements, const Series& series) {
    std::map<Point, Failure> found;
    std::set<std::uint32_t> measured;
    double share = 0;
    for (const auto& run : measurements.runs) {
        if ((run.status != Status::failed && run.status != Status::timeout) || !concerns(run, series)) {
            continue;
        }
        if (measured.empty()) {
            for_each_run(series, [&](const auto& one) { measured.insert(one.point); });
            share = time_share(measurements, series);
        }
        if (!measured.contains(run.point)) {
            const auto& point = measurements.points.at(run.point);
            auto& failure = found.try_emplace(point, point).first->second;
            if (run.status == Status::timeout) {
                failure.status = run.status;
                failure.bound = std::max(failure.bound, share * run.elapsed.value_or(0));
            }
        }
    }
    std::vector<Failure> failures;
    failures.reserve(found.size());
    for (auto& entry : found) {
        failures.push_back(std::move(entry.second));
    }
    return failures;
}

}  // namespace scalescout::modeler
