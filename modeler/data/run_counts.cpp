#include "modeler/data/run_counts.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "base/units.hpp"
#include "modeler/data/failures.hpp"
#include "modeler/data/status.hpp"

namespace scalescout::modeler {
namespace {

/// One run's value, summed over the parts, and what it would have been without what the fitter set aside.
struct SummedRun {
    double value = 0;
    double usual = 0;
    /// A 0 or -1 that the model does not believe.
    bool is_placeholder = false;
    /// Seconds; 0 if not known.
    double elapsed = 0;
};

/// A point's k-th value in each part comes from its k-th run.
std::map<std::uint32_t, std::vector<SummedRun>> summed_runs(const Measurements& measurements,
                                                            std::span<const std::size_t> parts,
                                                            std::span<const Model> models) {
    std::map<std::uint32_t, std::vector<SummedRun>> runs;
    for (const auto part : parts) {
        std::map<std::pair<std::uint32_t, double>, double> expected;
        for (const auto& suspect : models[part].suspects) {
            expected[{suspect.sample.point, suspect.sample.value}] = suspect.expected;
        }
        std::map<std::uint32_t, std::size_t> seen;
        for (const auto& sample : measurements.series[part].samples) {
            auto& own = runs[sample.point];
            const auto place = seen[sample.point]++;
            own.resize(std::max(own.size(), place + 1));
            auto& run = own[place];
            const auto suspect = expected.find({sample.point, sample.value});
            run.value += sample.value;
            run.usual += suspect != expected.end() ? suspect->second : sample.value;
            run.is_placeholder = run.is_placeholder || (suspect != expected.end() && sample.value <= 0);
            run.elapsed = sample.run != no_run ? measurements.runs[sample.run].elapsed.value_or(0) : 0;
        }
    }
    return runs;
}

double log_choose(std::size_t all, std::size_t chosen) {
    // std::lgamma writes to a global, and this runs on several threads.
    const auto log_factorial = [](std::size_t count) {
        int sign = 0;
        return lgamma_r(static_cast<double>(count) + 1, &sign);
    };
    return log_factorial(all) - log_factorial(chosen) - log_factorial(all - chosen);
}

}  // namespace

double RunCounts::mean_slowdown() const {
    const double extra = std::accumulate(disturbed.begin(), disturbed.end(), -static_cast<double>(disturbed.size()));
    return finished > 0 ? 1 + (extra / static_cast<double>(finished)) : 1;
}

double RunCounts::slowdown_at(double risk) const {
    auto falling = disturbed;
    std::ranges::sort(falling, std::greater{});
    const auto allowed = static_cast<std::size_t>(risk * static_cast<double>(finished));
    return allowed < falling.size() ? falling[allowed] : 1;
}

RunCounts& RunCounts::operator+=(const RunCounts& other) {
    finished += other.finished;
    failed += other.failed;
    timeouts += other.timeouts;
    disturbed.insert(disturbed.end(), other.disturbed.begin(), other.disturbed.end());
    cut_off.insert(cut_off.end(), other.cut_off.begin(), other.cut_off.end());
    return *this;
}

CountsByPoint count_runs(const Measurements& measurements, std::span<const std::size_t> parts,
                         std::span<const Model> models) {
    const auto& series = measurements.series[parts.front()];
    const bool is_rate = models[parts.front()].higher_is_better;
    const double seconds_per_unit = series.unit.empty() ? 1 : conversion(series.unit, "s").value_or(0);
    CountsByPoint counts;
    std::map<std::uint32_t, double> usual_seconds;
    for (const auto& [point, runs] : summed_runs(measurements, parts, models)) {
        auto& own = counts[measurements.points[point]];
        for (const auto& run : runs) {
            ++(run.is_placeholder ? own.failed : own.finished);
            const double slowdown = is_rate ? run.usual / run.value : run.value / run.usual;
            if (!run.is_placeholder && slowdown > 1 && run.usual > 0) {
                own.disturbed.push_back(slowdown);
            } else if (!run.is_placeholder) {
                usual_seconds[point] = run.elapsed > 0 ? run.elapsed : seconds_per_unit * run.usual;
            }
        }
    }
    for (const auto& course : series.courses) {
        if (course.is_short()) {
            ++counts[measurements.points[course.point]].finished;
        }
    }
    for (const auto& run : measurements.runs) {
        if (run.status == Status::ok || run.status == Status::pending || note_of(run).starts_with(interrupted) ||
            std::ranges::none_of(parts, [&](auto part) { return concerns(run, measurements.series[part]); })) {
            continue;
        }
        auto& own = counts[measurements.points[run.point]];
        ++(run.status == Status::timeout ? own.timeouts : own.failed);
        if (const double usual = usual_seconds[run.point]; run.status == Status::timeout && usual > 0) {
            own.cut_off.push_back(std::max(run.elapsed.value_or(0) / usual, 1.0));
        }
    }
    return counts;
}

RunCounts pooled(const CountsByPoint& counts) {
    RunCounts sum;
    for (const auto& entry : counts) {
        sum += entry.second;
    }
    return sum;
}

// P(X >= k) = sum over i >= k of C(n, i) p^i (1 - p)^(n - i)
double chance_of_at_least(std::size_t count, std::size_t trials, double rate) {
    double chance = 0;
    for (auto events = count; events <= trials; ++events) {
        chance += std::exp(log_choose(trials, events) + (static_cast<double>(events) * std::log(rate)) +
                           (static_cast<double>(trials - events) * std::log1p(-rate)));
    }
    return std::min(chance, 1.0);
}

// With K events in all, P(X >= k) = sum over i >= k of C(new, i) C(old, K - i) / C(old + new, K)
double chance_of_rise(std::size_t old_count, std::size_t old_trials, std::size_t new_count, std::size_t new_trials) {
    const auto all = old_count + new_count;
    double chance = 0;
    for (auto events = new_count; events <= std::min(all, new_trials); ++events) {
        chance += std::exp(log_choose(new_trials, events) + log_choose(old_trials, all - events) -
                           log_choose(old_trials + new_trials, all));
    }
    return std::min(chance, 1.0);
}

}  // namespace scalescout::modeler
