#pragma once

#include <scalescout/measurements.hpp>
#include <scalescout/read_options.hpp>

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "runner/folder/schedule.hpp"
#include "runner/recipe/measure.hpp"
#include "study/billing.hpp"
#include "study/variants.hpp"

namespace scalescout::runner {

struct FinishedRun {
    ScheduledRun scheduled;
    Attempt attempt;
    Outcome outcome;
    Charge charge;
    /// What is charged for: all steps of all attempts, and the start-up.
    double seconds = 0;
    /// None unless it is ok, and ran to its end.
    std::vector<Reading> readings;
    std::vector<Reading> profile;
    /// Of its time, and all below 1. A run that was stopped early has these alone.
    std::vector<Mark> marks;

    [[nodiscard]] bool is_short() const { return readings.empty() && !marks.empty(); }
};

/// A CSV file of finished runs that only ever grows, and by whole runs.
class RunLog {
public:
    /// The file need not exist yet. Throws InputError if it does not belong to the study.
    /// The rows of profiles stay in the file and out of `measured`, since no run is planned by them.
    RunLog(std::filesystem::path path, const Variants& variants, bool has_profiles = false);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const Measurements& measured() const { return measured_; }
    /// Reads it again, with the rows of profiles.
    [[nodiscard]] ReadResult with_profiles() const;
    /// Null if the run is not logged.
    [[nodiscard]] const Run* find(int id) const;
    [[nodiscard]] VariantPoint at(const Run& run) const;
    /// What a run took from the budget.
    [[nodiscard]] double billed(const Run& run) const;
    [[nodiscard]] Spending spent() const { return spent_; }

    /// Throws InputError unless a run of the study can be logged and read back.
    static void try_round_trip(const Variants& variants);

    void append(FinishedRun run);

private:
    void load();
    void charge(const Run& run);
    /// Adds one run, as read from its own rows. False, with nothing done, if it has a series that is new: how the
    /// reader takes that may depend on the others.
    [[nodiscard]] bool merge(const Measurements& added, std::uint32_t lines_before);

    std::filesystem::path path_;
    const Variants* variants_;
    bool has_profiles_;
    /// Whether the file has the columns of what jobs were given. Its first run decides that.
    std::optional<bool> has_job_columns_;
    /// It gains the column `progress` with the first run that has marks.
    bool has_marks_ = false;
    /// The file's bytes, and its time of change, which shows an edit by someone else.
    std::string content_;
    double changed_ = 0;
    Measurements measured_;
    Spending spent_;
};

/// The indices of the runs that were stopped early, and have marks.
[[nodiscard]] std::set<std::uint32_t> short_runs(const Measurements& measured);

/// The number of its folder, also if a data frame has made "7.0" of it; 0 for a run that someone else named.
[[nodiscard]] int id_of(const Run& run);

}  // namespace scalescout::runner
