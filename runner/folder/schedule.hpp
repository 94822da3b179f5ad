#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "study/variants.hpp"

namespace scalescout::runner {

struct ScheduledRun {
    int id = 0;
    /// From 1; 0 for a run at a target, which checks the prediction.
    int round = 0;
    VariantPoint at;
    /// Of the measured command; empty while nothing is known.
    std::optional<double> expected_seconds;
    std::optional<double> seconds_high;
    /// How many interrupted runs this one stands in for, one after the other.
    int retries = 0;
    /// Whether a later run stands in for this one.
    bool retried = false;
    /// Seconds after which the plan has it stopped.
    std::optional<double> stop_after;
    /// Why the strategy picked it.
    std::string reason;

    [[nodiscard]] bool is_check() const { return round == 0; }
};

/// Every run that was ever planned. A round is saved before its first run starts, so a resumed study carries on with
/// the same runs.
struct Schedule {
    /// Sets this study's jobs apart from all others in the queue.
    std::string token;
    /// Those that take text come last.
    std::vector<std::string> parameters;
    std::vector<ScheduledRun> runs;
    /// Why the study ended; empty while it has not.
    std::string conclusion;
    /// What the planner and the scheduler had to say of the last round.
    std::vector<std::string> warnings;

    /// A new one if there is no such file. Throws InputError if it was made for other parameters.
    [[nodiscard]] static Schedule read(const std::filesystem::path& path, const Study& study);
    void write(const std::filesystem::path& path) const;
};

}  // namespace scalescout::runner
