#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "agent/play.hpp"
#include "base/random.hpp"
#include "synth/course.hpp"

namespace scalescout::training {

/// The logarithm of a target's true value, and its standard error where it was measured.
struct Truth {
    double level = 0;
    double doubt = 0;
};

/// A code on a machine, synthetic or recorded. A strategy may be shown `study` and what `measure` gave.
struct Application {
    /// Without a budget or a limit on runs.
    Study study;
    agent::Measure measure;
    /// One per candidate.
    std::vector<double> true_seconds;
    /// One per target.
    std::vector<Truth> truths;
    /// The least and the most that a budget may be, in runs of average cost.
    std::pair<double, double> budgets{1, 30};

    [[nodiscard]] double true_cost(std::size_t candidate) const {
        return study.candidates[candidate].cores * true_seconds[candidate];
    }
};

/// From 4% to 60% of the cost of every run that the study allows.
[[nodiscard]] std::pair<double, double> budgets_by_share(const Study& study);

/// Gives application `index` of a stream of them. It is called from many threads.
using Source = std::function<Application(std::uint64_t seed, std::uint64_t index)>;

/// An application with a budget and limits, and now and then a guess of its seconds or a precision to reach.
struct Task : Application {
    int rounds = 1;
    std::optional<double> precision;
    /// As in `PlayOptions`.
    std::vector<std::size_t> earlier;
};

/// The chances that a task has each of these.
struct Extras {
    double guess = 0.35;
    double precision = 0.15;
    double most_runs = 0.25;
    double earlier_runs = 0.1;
    double progress = 0.4;
    /// How most of the runs that report their progress spend their time. The others are synthetic.
    synth::Courses courses;
};

[[nodiscard]] Task draw_task(const Source& source, std::uint64_t seed, std::uint64_t index, const Extras& extras = {});

}  // namespace scalescout::training
