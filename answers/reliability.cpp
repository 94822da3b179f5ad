#include "answers/reliability.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "answers/comparison.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::answers {
namespace {

using modeler::RunCounts;

/// Of one kind among the runs that could have been of it.
struct Frequency {
    std::size_t count = 0;
    std::size_t trials = 0;
};

/// Where the fitter set every run aside, the point is odd and not its runs.
bool has_usual_run(const RunCounts& runs) {
    return runs.finished > runs.disturbed.size();
}

/// The likeliest rise: over all points together, or at one.
std::optional<RateRise> likeliest_rise(const modeler::CountsByPoint& before, const modeler::CountsByPoint& after,
                                       const std::vector<std::string>& parameters,
                                       Frequency (*frequency_of)(const RunCounts&),
                                       std::string (*describe)(const RunCounts&)) {
    std::optional<RateRise> likeliest;
    const auto consider = [&](const RunCounts& old_runs, const RunCounts& new_runs, std::size_t tries,
                              const Point* at) {
        const auto was = frequency_of(old_runs);
        const auto now = frequency_of(new_runs);
        if (now.count * was.trials <= was.count * now.trials) {
            return;
        }
        const double probability =
            analysis::best_of(tries, 1 - modeler::chance_of_rise(was.count, was.trials, now.count, now.trials));
        if (!likeliest || probability > likeliest->probability) {
            likeliest = {probability, fmt::format("{}{}, against {} of {} before", describe(new_runs),
                                                  at != nullptr ? " at " + values_text(parameters, *at) : "", was.count,
                                                  was.trials)};
        }
    };
    RunCounts all_before;
    RunCounts all_after;
    for (const auto& [point, new_runs] : after) {
        if (const auto old_runs = before.find(point);
            old_runs != before.end() && has_usual_run(old_runs->second) && has_usual_run(new_runs)) {
            consider(old_runs->second, new_runs, after.size(), &point);
            all_before += old_runs->second;
            all_after += new_runs;
        }
    }
    consider(all_before, all_after, 1, nullptr);
    return likeliest;
}

std::string disturbed_text(const RunCounts& counts) {
    return fmt::format("{} of {} runs were up to {:.3g} times worse than usual", counts.disturbed.size(),
                       counts.finished, counts.slowdown_at(0));
}

}  // namespace

std::string lost_text(const RunCounts& counts) {
    return fmt::format("{} of {} runs {}", counts.lost(), counts.all(),
                       counts.timeouts == 0 ? "failed"
                       : counts.failed == 0 ? "timed out"
                                            : "failed or timed out");
}

std::map<double, RunCounts> counts_along(const modeler::CountsByPoint& counts, const Point& start,
                                         std::size_t parameter) {
    std::map<double, RunCounts> on_line;
    std::map<double, RunCounts> anywhere;
    for (const auto& [point, runs] : counts) {
        if (point[parameter] < start[parameter]) {
            continue;
        }
        // A line whose runs all fail is judged by `Subject::barrier`, which knows whether it is the more demanding.
        if (runs.finished > 0) {
            anywhere[point[parameter]] += runs;
        }
        if (with_value(point, parameter, start[parameter]) == start) {
            on_line[point[parameter]] += runs;
        }
    }
    return on_line.empty() ? anywhere : on_line;
}

std::optional<Barrier> barrier_of(const Subject& subject, const modeler::CountsByPoint& counts, const Point& start,
                                  std::size_t parameter) {
    const auto& parameters = subject.model.parameters;
    std::optional<Barrier> barrier;
    if (const auto failure = subject.barrier(start, parameter)) {
        barrier = {failure->point[parameter], failure_text(parameters, *failure)};
    }
    for (const auto& [value, runs] : counts_along(counts, start, parameter)) {
        if (value > start[parameter] && is_mostly_lost(runs) && (!barrier || value < barrier->value)) {
            barrier = {value, fmt::format("{} at {}={}", lost_text(runs), parameters[parameter], value)};
        }
    }
    return barrier;
}

std::set<double> risky_values(const std::map<double, RunCounts>& counts, double risk, double level) {
    const auto exceeds_risk = [&](const RunCounts& runs) {
        return modeler::chance_of_at_least(runs.lost(), runs.all(), risk) < 1 - level;
    };
    std::set<double> risky;
    RunCounts others;
    for (const auto& [value, runs] : counts) {
        if (exceeds_risk(runs)) {
            risky.insert(value);
        } else {
            others += runs;
        }
    }
    if (exceeds_risk(others)) {
        for (const auto& [value, runs] : counts) {
            if (runs.lost() > 0) {
                risky.insert(value);
            }
        }
    }
    return risky;
}

std::optional<RateRise> rise_of_lost_runs(const modeler::CountsByPoint& before, const modeler::CountsByPoint& after,
                                          const std::vector<std::string>& parameters) {
    return likeliest_rise(
        before, after, parameters, [](const RunCounts& runs) { return Frequency{runs.lost(), runs.all()}; }, lost_text);
}

std::optional<RateRise> rise_of_disturbed_runs(const modeler::CountsByPoint& before,
                                               const modeler::CountsByPoint& after,
                                               const std::vector<std::string>& parameters) {
    const auto frequency_of = [](const RunCounts& runs) { return Frequency{runs.disturbed.size(), runs.finished}; };
    auto any = likeliest_rise(before, after, parameters, frequency_of, disturbed_text);
    const double old_worst = modeler::pooled(before).slowdown_at(0);
    if (old_worst == 1) {
        return any;
    }
    // Disturbed runs may also be as frequent as ever, but worse than any before.
    const auto only_worse = [&](modeler::CountsByPoint counts) {
        std::erase_if(counts, [](const auto& entry) { return !has_usual_run(entry.second); });
        for (auto& entry : counts) {
            std::erase_if(entry.second.disturbed, [&](double slowdown) { return slowdown <= old_worst; });
        }
        return counts;
    };
    const auto worse = likeliest_rise(only_worse(before), only_worse(after), parameters, frequency_of, disturbed_text);
    auto likelier = !any || (worse && worse->probability > any->probability) ? worse : any;
    if (likelier) {
        likelier->probability = analysis::best_of(2, likelier->probability);
    }
    return likelier;
}

}  // namespace scalescout::answers
