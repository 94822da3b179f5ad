#pragma once

#include <scalescout/measurements.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runner/system/descriptor.hpp"

namespace scalescout::runner {

struct Step {
    /// "before", "warmup", "command", "check" or "after".
    std::string role;
    std::vector<std::string> words;
};

/// All that is needed to carry out one run, so that a later edit of the study file cannot change a queued job.
struct Order {
    /// The name of its scheduler.
    std::string runner;
    double cores = 1;
    /// Seconds for each step.
    std::optional<double> time_limit;
    /// Seconds for all steps together.
    std::optional<double> allowance;
    std::filesystem::path input;
    Labels environment;
    std::vector<Step> steps;

    /// The measured command, as a shell would need it written.
    [[nodiscard]] std::string command() const;
};

/// Kept up to date while a run lasts, so that one that is cut short can still be charged.
struct Attempt {
    std::string host;
    std::string date;
    std::string job;
    double seconds = 0;
    /// Of attempts that were cut short before Slurm requeued the job.
    double earlier_seconds = 0;
};

struct Outcome {
    Status status = Status::ok;
    /// Why it is not ok.
    std::string reason;
    /// Of the measured command alone.
    std::optional<double> elapsed;
    double peak_bytes = 0;
    /// Of all steps of the last attempt: what is charged.
    double seconds = 0;
};

/// Starts the reason of a failure that says nothing about the run's point.
inline constexpr std::string_view interrupted = "interrupted: ";

/// The files of one run. Each step in its life leaves one, which is how a study resumes.
class RunFolder {
public:
    explicit RunFolder(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Where the commands run.
    [[nodiscard]] std::filesystem::path work() const { return path_ / "work"; }
    [[nodiscard]] std::filesystem::path output() const { return path_ / "stdout"; }
    [[nodiscard]] std::filesystem::path errors() const { return path_ / "stderr"; }
    /// What the steps around the measured command printed.
    [[nodiscard]] std::filesystem::path steps_output() const { return path_ / "steps.out"; }
    [[nodiscard]] std::filesystem::path script() const { return path_ / "job.sh"; }
    [[nodiscard]] std::filesystem::path job_output() const { return path_ / "job.out"; }
    /// Appears when the user wants the run stopped.
    [[nodiscard]] std::filesystem::path cancel_mark() const { return path_ / "cancel"; }
    [[nodiscard]] std::filesystem::path lock() const { return path_ / "lock"; }

    [[nodiscard]] std::optional<Order> order() const;
    [[nodiscard]] std::optional<Attempt> attempt() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    void write(const Order& order) const;
    void write(const Attempt& attempt) const;
    void write(const Outcome& outcome) const;

private:
    std::filesystem::path path_;
};

/// Locks the file until every copy of the descriptor is closed, which a kill does too. Empty if another process still
/// holds it after `patience` seconds.
[[nodiscard]] Descriptor try_lock(const std::filesystem::path& path, double patience = 0);

[[nodiscard]] std::string host_name();

}  // namespace scalescout::runner
