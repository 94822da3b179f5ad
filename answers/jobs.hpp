#pragma once

#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "answers/speedup.hpp"
#include "answers/subject.hpp"
#include "study/job_table.hpp"

namespace scalescout::answers {

/// The flags that go with `--jobs`.
struct JobsOptions {
    /// The probability that one run exceeds a limit, for each limit by itself.
    double risk = 0.02;
    /// An expression in the parameters. Empty: as their names show.
    std::string cores;
    double level = 0.9;
};

/// What to ask a scheduler for. NaN for what was not measured.
struct JobRequest {
    /// Seconds.
    double time_limit = NAN;
    /// Bytes.
    double memory_limit = NAN;
    /// What the job is expected to use.
    double core_hours = NAN;
};

struct JobsResult {
    JobsOptions options;
    std::vector<std::string> parameters;
    JobTable table;
    /// One per row of the table.
    std::vector<JobRequest> requests;
    /// The metrics that the limits are for; empty if there is none.
    std::string time_metric;
    std::string memory_metric;
    /// Of all jobs.
    Estimate core_hours;
    Reliance reliance;
    std::vector<std::string> warnings;
};

/// `models` are those of the series of `measurements`. Throws InputError if they have neither a time nor a memory, and
/// with its line if a job cannot be predicted.
[[nodiscard]] JobsResult size_jobs(const Measurements& measurements, std::span<const Model> models, JobTable table,
                                   const JobsOptions& options);

}  // namespace scalescout::answers
