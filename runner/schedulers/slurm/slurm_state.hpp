#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/runs/run_folder.hpp"

namespace scalescout::runner {

/// A job as squeue or sacct lists it.
struct SlurmJob {
    std::string id;
    /// As in "RUNNING".
    std::string state;
    std::optional<double> seconds;
    std::string name;
    /// Why it waits.
    std::string reason;
};

/// Reads lines of "id|state|elapsed|name|reason". Other lines, such as a site's banner, are passed over.
[[nodiscard]] std::vector<SlurmJob> parse_jobs(std::string_view listing);

/// The id in what `sbatch --parsable` printed; empty if there is none.
[[nodiscard]] std::string parse_job_id(std::string_view reply);

struct JobEnd {
    Outcome outcome;
    /// False where the job may yet be requeued, or its files may yet appear on a slow file system.
    bool certain = true;
    /// It still waits in the queue, for something that will never come.
    bool hopeless = false;
};

/// What became of a job that left no outcome of its own; empty while it may still run, as in any state not known here.
[[nodiscard]] std::optional<JobEnd> end_of(const SlurmJob& job);

inline constexpr std::string_view step_fields = "JobIDRaw,Start,End,TotalCPU,MaxRSS,TRESUsageInTot";

/// What the steps of a run's measured command used, from sacct's lines of `step_fields` with times in seconds since
/// 1970. Slurm looks at memory only every `sampling_seconds`, so that of a short step is not known. Empty until the
/// listing is complete.
[[nodiscard]] std::optional<Usage> parse_step_usage(std::string_view listing, const Outcome& outcome,
                                                    double sampling_seconds);

/// The GPUs among generic resources such as "gpu:a100:4(S:0-1),nic:1" or "gres/gpu:2". A name without a count is one.
[[nodiscard]] double gpus_among(std::string_view resources);

/// The value after `key`, as in "JobState=", in what `scontrol show` printed; empty if there is none.
[[nodiscard]] std::string_view field_of(std::string_view description, std::string_view key);

/// The sum of a list such as "8(x2),4".
[[nodiscard]] double sum_of_counts(std::string_view list);

}  // namespace scalescout::runner
