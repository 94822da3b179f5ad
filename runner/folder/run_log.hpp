#pragma once

#include <scalescout/measurements.hpp>

#include <filesystem>
#include <string>
#include <vector>

#include "runner/folder/schedule.hpp"
#include "runner/recipe/measure.hpp"
#include "study/study.hpp"

namespace scalescout::runner {

struct FinishedRun {
    ScheduledRun scheduled;
    Attempt attempt;
    Outcome outcome;
    double cost = 0;
    /// None unless it is ok.
    std::vector<Reading> readings;
};

/// A CSV file of finished runs that only ever grows, and by whole runs.
class RunLog {
public:
    /// The file need not exist yet. Throws InputError if it does not belong to the study.
    RunLog(std::filesystem::path path, const Study& study);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const Measurements& measured() const { return measured_; }
    /// Null if the run is not logged.
    [[nodiscard]] const Run* find(int id) const;
    /// Core-seconds.
    [[nodiscard]] double spent() const;

    void append(const FinishedRun& run);

private:
    void load();

    std::filesystem::path path_;
    const Study* study_;
    Measurements measured_;
};

/// The number of its folder, also if a data frame has made "7.0" of it; 0 for a run that someone else named.
[[nodiscard]] int id_of(const Run& run);

}  // namespace scalescout::runner
