#pragma once

#include <scalescout/fit.hpp>
#include <scalescout/measurements.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace scalescout {

/// A point that may be run.
struct Candidate {
    Point point;
    double cores = 1;
};

/// What a centre bills by the second.
enum class Resource { cores, nodes, gpus };

/// What may be run, what is to be predicted, and what that may cost. Constraints and the rule for cores have been
/// applied already, so a strategy needs no expressions.
struct Study {
    std::vector<std::string> parameters;
    /// Each parameter's values, rising. Of a range, those that `values_in` picks.
    std::vector<std::vector<double>> values;
    /// The combinations of values that meet the constraints, with the last parameter changing fastest.
    std::vector<Candidate> candidates;
    std::vector<Point> targets;

    /// In seconds of `budget_resource`. A strategy is always handed core-seconds: see `in_budget_units`.
    std::optional<double> budget;
    /// A run costs `cores * (seconds + startup_seconds)`.
    double startup_seconds = 0;
    std::optional<int> max_repetitions;
    std::optional<int> max_runs;
    /// The metric to predict. Empty: the time, or the only metric.
    std::string metric;
    /// The rule for cores, for logged points that are no candidates. Empty: those of the nearest candidate.
    std::function<double(const Point&)> cores_at;

    /// The user's rough guess of a run's seconds, which may be far off. Empty: there is none.
    std::function<double(const Point&)> expected_seconds;
    Resource budget_resource = Resource::cores;
    /// How many nodes or GPUs a run holds, where the budget counts those.
    std::function<double(const Point&)> resource_at;
    /// The value of each text parameter. Empty if there are none.
    Labels variant;
    /// What the user knows of how the parameters act.
    std::vector<Assumption> assumptions;
    /// Whether runs report their progress, so that they may be stopped early.
    bool reports_progress = false;
};

}  // namespace scalescout
