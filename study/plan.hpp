#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace scalescout {

struct PlannedRun {
    /// Index into `Study::candidates`.
    std::size_t candidate = 0;
    /// Empty while nothing is known.
    std::optional<double> expected_cost;
    /// Seconds that the run is unlikely to exceed.
    std::optional<double> seconds_high;
    /// The interval's expected relative half-width at the targets once this run and those before it are in.
    std::optional<double> expected_precision;
    std::string reason;
    /// Index into the `Variants`, whose study `candidate` refers to.
    std::size_t variant = 0;
    /// Seconds after which to stop the run, if it has not ended. Only where the study's runs report their progress.
    std::optional<double> stop_after;
};

/// The next round, in the order to start it. No runs: nothing more is worth its cost, or affordable.
struct Plan {
    std::vector<PlannedRun> runs;
    /// Core-seconds charged so far, those held for pending runs included.
    double spent = 0;
    /// The interval's relative half-width at the targets now.
    std::optional<double> precision;
    /// Why the list is empty, if it is.
    std::string conclusion;
    std::vector<std::string> warnings;
};

struct PrecisionCost {
    /// The 90% interval's relative half-width.
    double precision = 0;
    /// Further core-seconds; empty if the runs that the study allows do not reach the level.
    std::optional<double> cost;
    std::optional<int> runs;
};

}  // namespace scalescout
