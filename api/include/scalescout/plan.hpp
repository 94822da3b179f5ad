#pragma once

#include <scalescout/error.hpp>
#include <scalescout/measurements.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace scalescout {

struct PlanOptions {
    /// As for `scalescout plan --strategy`.
    std::string strategy = "agent";
    /// This round included.
    int rounds_left = 5;
    std::uint64_t seed = 0;
    /// Stop once the 90% interval's relative half-width at every target is this small.
    std::optional<double> precision;
    /// A file from `scalescout train`, in place of the shipped policy.
    std::filesystem::path policy = {};
};

struct PickedRun {
    Point point;
    /// The values of the study's text parameters.
    Labels categories;
    /// In core-seconds; empty while nothing is known.
    std::optional<double> expected_cost;
    std::string reason;
    /// Seconds after which to stop the run, if it has not ended. Only in a study with a [progress] table.
    std::optional<double> stop_after;
};

struct RoundPlan {
    /// The study's, in the order of a point's values.
    std::vector<std::string> parameters;
    /// In the order to start them. None: the study is over, and `conclusion` says why.
    std::vector<PickedRun> runs;
    std::string conclusion;
    std::vector<std::string> warnings;
};

/// The runs that a study file's budget is best spent on next, given all runs so far. Throws InputError on bad input.
[[nodiscard]] RoundPlan plan_runs(const std::filesystem::path& study, const Measurements& measured,
                                  const PlanOptions& options = {});

}  // namespace scalescout
