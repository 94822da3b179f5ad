#pragma once

#include <scalescout/measurements.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "modeler/data/status.hpp"
#include "study/study.hpp"

namespace scalescout::runner {

struct Step {
    /// "before", "profile", "warmup", "command", "check" or "after".
    std::string role;
    std::vector<std::string> words;
};

/// As a shell would need it written, but with `{env.NAME}` for a variable.
[[nodiscard]] std::string command_text(std::vector<std::string> words);

/// What a job asks for, or was given. 0 is not known, or left to the scheduler.
struct JobSize {
    double nodes = 0;
    double tasks = 0;
    double cpus_per_task = 0;
    double cpus = 0;
    double gpus = 0;
};

/// What a run pays for in each of its seconds.
struct Charge {
    double cores = 1;
    double nodes = 0;
    double gpus = 0;

    [[nodiscard]] double of(Resource resource) const {
        return resource == Resource::cores ? cores : resource == Resource::nodes ? nodes : gpus;
    }
    /// A job pays for all that it holds, also where the study's rules count less.
    [[nodiscard]] Charge raised_to(const JobSize& size) const;
};

/// The part of a budget that is held for one run.
struct Grant {
    Resource resource = Resource::cores;
    /// In seconds of that resource.
    double amount = 0;
    /// What each run is charged on top of its steps.
    double startup_seconds = 0;
};

/// How a run's progress is read: a study's [progress] table at one point.
struct ProgressRule {
    /// Templates: see `formats::MarkReader`.
    std::vector<std::string> extract;
    std::optional<double> total;
    /// Relative to where the command runs. Empty: its standard output and standard error.
    std::filesystem::path from;
    /// Whether the output is kept however long it is, since values are read from it.
    bool keeps_output = false;
    /// Of the table, to tell whether it has changed since.
    std::string digest;
};

/// What was seen of a run's progress.
struct Progress {
    /// In seconds since the measured command began. The last may be at 1. None if there is a fault.
    std::vector<Mark> marks;
    /// Why the lines that matched are of no use.
    std::string fault;
    /// Names a template that no line matched, with the lines that came close.
    std::string unmatched;

    /// Those that lie before the end of a run that lasted so long.
    [[nodiscard]] std::vector<Mark> marks_within(double elapsed) const;
};

/// All that is needed to carry out one run, so that a later edit of the study file cannot change a queued job. Its
/// words, variables and input may hold references to the environment: see variables.hpp.
struct Order {
    /// The name of its scheduler.
    std::string runner;
    /// By the study's rules alone.
    Charge charge;
    JobSize request;
    /// What the request will likely be given.
    JobSize expected;
    /// Seconds for each step.
    std::optional<double> time_limit;
    /// Seconds for all steps together.
    std::optional<double> allowance;
    /// Empty without a budget.
    std::optional<Grant> grant;
    /// Where the commands run. Empty: in the run's own folder.
    std::filesystem::path directory;
    std::filesystem::path input;
    Labels environment;
    std::vector<Step> steps;
    /// Digests, to tell whether the study has changed since: of the input files, and of the scheduler's table. Empty in
    /// older folders.
    std::string inputs;
    std::string job_settings;
    /// The filled templates that the commands expect in `directory`.
    std::vector<std::string> linked_templates;
    /// Those of `variables()` that were set when the run was prepared, and must be when it runs.
    std::vector<std::string> needed_variables;
    /// "perf", "callgrind" or "python", if there is a step "profile".
    std::string profiler;
    /// The CPU seconds between two samples of perf.
    double sample_period = 0;
    /// Empty unless the measured command is followed.
    std::optional<ProgressRule> progress;
    /// Seconds after which the measured command, and each of its warm-ups, is stopped.
    std::optional<double> stop_after;

    /// The names of the variables that it refers to.
    [[nodiscard]] std::vector<std::string> variables() const;
    /// With their present values.
    [[nodiscard]] Order resolved() const;
    /// The `command_text` of the measured command.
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
    JobSize size;
};

/// What the measured command used. What cannot be known is empty.
struct Usage {
    /// Of the largest process.
    std::optional<double> peak_bytes;
    /// Of all processes at one moment.
    std::optional<double> total_bytes;
    std::optional<double> cpu_seconds;
};

struct Outcome {
    Status status = Status::ok;
    /// Why it is not ok, or what was odd about it.
    std::string reason;
    /// Of the measured command alone.
    std::optional<double> elapsed;
    /// Of all steps of the last attempt: what is charged.
    double seconds = 0;
    /// Of the command's own descendants.
    Usage usage;
    /// A program such as srun, through which the command started processes that are not its descendants.
    std::string launcher;
    /// When the measured command began, in seconds since 1970.
    double began = 0;
};

inline constexpr std::string_view left_daemons =
    "the command left detached processes running; they were ended, and their work is not in its time";

/// The reason of a run that was stopped as planned. It is a timeout until its marks are read.
inline constexpr std::string_view stopped_early = "stopped early";
inline constexpr std::string_view stopped_without_marks = "stopped before its first mark";

inline constexpr std::string_view disk_was_full = "interrupted: the disk was full, so the output may be cut short";

/// The files of one run. Each step in its life leaves one, which is how a study resumes.
class RunFolder {
public:
    explicit RunFolder(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Where the commands run, unless the order names a directory.
    [[nodiscard]] std::filesystem::path work() const { return path_ / "work"; }
    [[nodiscard]] std::filesystem::path output() const { return path_ / "stdout"; }
    [[nodiscard]] std::filesystem::path errors() const { return path_ / "stderr"; }
    /// What the steps around the measured command printed.
    [[nodiscard]] std::filesystem::path steps_output() const { return path_ / "steps.out"; }
    /// Holds a file for each process that was profiled.
    [[nodiscard]] std::filesystem::path profiles() const { return path_ / "profiles"; }
    [[nodiscard]] std::filesystem::path script() const { return path_ / "job.sh"; }
    [[nodiscard]] std::filesystem::path job_output() const { return path_ / "job.out"; }
    /// Appears when the user wants the run stopped.
    [[nodiscard]] std::filesystem::path cancel_mark() const { return path_ / "cancel"; }
    [[nodiscard]] std::filesystem::path lock() const { return path_ / "lock"; }

    /// Touched just before the measured command: a file that is older is not its output.
    [[nodiscard]] std::filesystem::path start_mark() const { return path_ / "started"; }
    /// Holds room for the outcome, should the run fill the disk.
    [[nodiscard]] std::filesystem::path reserve() const { return path_ / "reserve"; }
    [[nodiscard]] std::filesystem::path attempt_file() const { return path_ / "attempt"; }
    [[nodiscard]] std::filesystem::path outcome_file() const { return path_ / "outcome"; }
    [[nodiscard]] std::filesystem::path progress_file() const { return path_ / "progress"; }
    /// A digest of the settings by which the run's values in the log were read.
    [[nodiscard]] std::filesystem::path measured_by() const { return path_ / "measured"; }

    [[nodiscard]] std::optional<Order> order() const;
    [[nodiscard]] std::optional<Attempt> attempt() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    /// Of the whole run, where the scheduler's accounts have added to the outcome's.
    [[nodiscard]] std::optional<Usage> usage() const;
    [[nodiscard]] std::optional<Progress> progress() const;
    void write(const Progress& progress) const;
    void write(const Usage& usage) const;
    void write(const Order& order) const;
    void write(const Attempt& attempt) const;
    void write(const Outcome& outcome) const;

private:
    std::filesystem::path path_;
};

}  // namespace scalescout::runner
