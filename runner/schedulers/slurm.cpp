#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <ctime>

#include "runner/runs/record.hpp"
#include "runner/schedulers/runner.hpp"
#include "runner/schedulers/slurm/job_script.hpp"
#include "runner/schedulers/slurm/slurm_state.hpp"
#include "runner/system/process.hpp"

namespace scalescout::runner {
namespace {

constexpr double slurm_patience_seconds = 120;
constexpr double job_slack_seconds = 30;

/// What sbatch printed. It writes there itself, so the id is kept even if this process is killed meanwhile.
std::filesystem::path reply_file(const RunFolder& folder) {
    return folder.path() / "sbatch.out";
}

std::string known_job(const RunFolder& folder) {
    const auto attempt = folder.attempt();
    return attempt ? attempt->job : parse_job_id(file_content(reply_file(folder)).value_or(""));
}

std::string complaint(const Exit& exit, std::string errors) {
    errors.erase(errors.find_last_not_of(" \n") + 1);
    std::ranges::replace(errors, '\n', ' ');
    return errors.empty() ? exit.describe() : errors;
}

std::string ask_slurm(std::vector<std::string> words) {
    // These variables of the user's would hide jobs.
    const auto reply =
        capture({.words = std::move(words),
                 .unset = {"SQUEUE_ACCOUNT", "SQUEUE_LICENSES", "SQUEUE_PARTITION", "SQUEUE_QOS", "SCANCEL_ACCOUNT",
                           "SCANCEL_INTERACTIVE", "SCANCEL_PARTITION", "SCANCEL_QOS", "SCANCEL_STATE"},
                 .time_limit = slurm_patience_seconds});
    if (!reply.exit.ok()) {
        throw std::runtime_error(complaint(reply.exit, reply.errors));
    }
    return reply.output;
}

/// Of several jobs with the run's name, one that may still run counts.
const SlurmJob* job_of(const OpenRun& run, const std::vector<SlurmJob>& jobs) {
    const SlurmJob* found = nullptr;
    for (const auto& job : jobs) {
        found = job.name == run.job_name && (found == nullptr || end_of(*found)) ? &job : found;
    }
    return found;
}

bool take_outcome(OpenRun& run) {
    const auto outcome = run.folder.outcome();
    if (outcome) {
        run.phase = OpenRun::Phase::ended;
        run.outcome = *outcome;
    }
    return outcome.has_value();
}

/// Submits runs as batch jobs and follows them. A job that finishes says so in its folder, so Slurm itself is asked
/// seldom, about all jobs at once, and only to learn of those that never will.
class SlurmRunner : public Runner {
public:
    explicit SlurmRunner(const Recipe& recipe)
        : recipe_(recipe),
          script_(recipe.scheduler_table(), recipe.values().names(), recipe.home()),
          poll_seconds_(script_.poll_seconds()) {}

    [[nodiscard]] bool has_queue() const override { return true; }
    void check(const Point& point) const override {
        (void)script({{.point = point}, RunFolder(recipe_.home() / "0001"), "trial"}, 1);
    }

    [[nodiscard]] std::string script(const OpenRun& run, double allowance) const override {
        const auto& point = run.scheduled.point;
        return script_.text({run.job_name, recipe_.values().cores(point), minutes(allowance)}, run.folder,
                            recipe_.values().numbers(point), recipe_.names(point, run.folder));
    }

    void start(OpenRun& run) override;
    std::optional<std::string> look(const std::vector<OpenRun*>& runs) override;
    void cancel(const std::vector<OpenRun*>& runs) override;

private:
    /// Slurm's own limit is a backstop: the job ends its run on the second.
    [[nodiscard]] int minutes(double allowance) const {
        const double seconds = allowance + std::max(recipe_.study().startup_seconds, job_slack_seconds);
        return static_cast<int>(std::min(std::ceil(seconds / 60), 525'600.0));
    }

    void ask_about(const std::vector<OpenRun*>& runs);
    [[nodiscard]] std::vector<SlurmJob> ask_accounting(const std::vector<OpenRun*>& runs);
    void settle(OpenRun& run, const SlurmJob& job) const;

    const Recipe& recipe_;
    JobScript script_;
    double poll_seconds_;
    double next_poll_ = 0;
    int silences_ = 0;
    bool has_accounting_ = true;
};

class JobOfSlurm : public Job {
public:
    [[nodiscard]] std::string id() const override {
        const char* id = std::getenv("SLURM_JOB_ID");
        return id != nullptr ? id : "";
    }
};

void SlurmRunner::start(OpenRun& run) {
    const auto lock = try_lock(run.folder.lock(), slurm_patience_seconds);
    const auto errors = run.folder.path() / "sbatch.err";
    std::filesystem::remove(errors);
    // SBATCH_* variables would win over the script's lines, but not over these options.
    const auto exit = launch({.words = {"sbatch", "--parsable", "--job-name=" + run.job_name,
                                        fmt::format("--time={}", minutes(run.order->allowance.value_or(INFINITY))),
                                        run.folder.script().string()},
                              .unset = {"SBATCH_WAIT"},
                              .folder = run.folder.path(),
                              .output = reply_file(run.folder),
                              .errors = errors,
                              .input_descriptor = lock.get(),
                              .time_limit = slurm_patience_seconds,
                              .outlives_caller = true});
    run.job = known_job(run.folder);
    // Even a failed sbatch may have got through, which only the next look at the queue can tell.
    run.phase = OpenRun::Phase::active;
    run.state = "submitted";
    next_poll_ = std::max(next_poll_, steady_seconds() + poll_seconds_);
    if (run.job.empty()) {
        throw InputError(fmt::format("Slurm refused {}: {}. Check [slurm] in the study, then repeat the command",
                                     run.folder.script().string(), complaint(exit, file_content(errors).value_or(""))));
    }
}

std::optional<std::string> SlurmRunner::look(const std::vector<OpenRun*>& runs) {
    const bool due = steady_seconds() >= next_poll_;
    std::vector<OpenRun*> unsettled;
    for (auto* run : runs) {
        if (take_outcome(*run)) {
            continue;
        }
        run->phase = OpenRun::Phase::active;
        // The lock is held while the sbatch of an earlier process is still under way.
        if (due && try_lock(run->folder.lock(), 2)) {
            unsettled.push_back(run);
        }
    }
    if (unsettled.empty()) {
        return std::nullopt;
    }
    std::optional<std::string> warning;
    try {
        ask_about(unsettled);
        silences_ = 0;
    } catch (const InputError&) {
        throw;
    } catch (const std::runtime_error& error) {
        silences_ = std::min(silences_ + 1, 4);
        warning = fmt::format("Slurm does not answer, so its jobs are taken to go on: {}", error.what());
    }
    next_poll_ = steady_seconds() + std::ldexp(poll_seconds_, silences_);
    return warning;
}

void SlurmRunner::ask_about(const std::vector<OpenRun*>& runs) {
    std::vector<std::string> names(runs.size());
    std::ranges::transform(runs, names.begin(), &OpenRun::job_name);
    const auto queue =
        parse_jobs(ask_slurm({"squeue", "--noheader", "--all", "--states=all", fmt::format("--user={}", getuid()),
                              fmt::format("--name={}", fmt::join(names, ",")), "--format=%i|%T|%M|%j|%r"}));
    std::vector<OpenRun*> gone;
    for (auto* run : runs) {
        run->job = known_job(run->folder);
        if (take_outcome(*run)) {
            continue;
        }
        if (const auto* job = job_of(*run, queue)) {
            settle(*run, *job);
        } else if (!run->job.empty() || std::filesystem::exists(run->folder.job_output())) {
            gone.push_back(run);
        } else {
            run->phase = OpenRun::Phase::unstarted;
            run->state = "planned";
        }
    }
    const auto accounted = ask_accounting(gone);
    for (auto* run : gone) {
        // Accounting lags behind the queue, so only a final state from there is news.
        const auto* job = job_of(*run, accounted);
        settle(*run, job != nullptr && end_of(*job) ? *job : SlurmJob{.id = run->job, .state = "GONE"});
    }
}

std::vector<SlurmJob> SlurmRunner::ask_accounting(const std::vector<OpenRun*>& runs) {
    std::vector<std::string> ids(runs.size());
    std::ranges::transform(runs, ids.begin(), &OpenRun::job);
    std::erase(ids, "");
    if (ids.empty() || !has_accounting_) {
        return {};
    }
    try {
        return parse_jobs(
            ask_slurm({"sacct", "--noheader", "--parsable2", "--allocations",
                       fmt::format("--jobs={}", fmt::join(ids, ",")), "--format=JobIDRaw,State,Elapsed,JobName"}));
    } catch (const std::runtime_error& error) {
        has_accounting_ = std::string_view(error.what()).find("disabled") == std::string_view::npos;
        return {};
    }
}

void SlurmRunner::settle(OpenRun& run, const SlurmJob& job) const {
    run.job = job.id;
    run.state = job.state;
    std::ranges::transform(run.state, run.state.begin(), [](unsigned char letter) { return std::tolower(letter); });
    run.state += job.reason.empty() ? "" : " (" + job.reason + ")";

    // The moment is kept in a file, since each `run --once` looks only once.
    const auto mark = run.folder.path() / "ended";
    const auto end = end_of(job);
    if (!end) {
        std::filesystem::remove(mark);
        return;
    }
    const auto now = static_cast<double>(std::time(nullptr));
    const auto first_seen = Record::read(mark);
    if (!end->certain && !first_seen) {
        Record().add("time", now).add("state", job.state).add("seconds", job.seconds).write(mark);
    }
    if (!end->certain && (!first_seen || now - first_seen->number("time").value_or(0) < 2 * poll_seconds_)) {
        return;
    }
    // Without accounting, what the queue said before it forgot the job is all there is to know.
    const auto remembered = job.state == "GONE"
                                ? end_of({.state = first_seen->text("state"), .seconds = first_seen->number("seconds")})
                                : std::nullopt;
    run.phase = OpenRun::Phase::ended;
    run.outcome = remembered.value_or(*end).outcome;
    run.outcome.seconds = std::max(run.outcome.seconds, run.folder.attempt().value_or(Attempt{}).seconds);
    if (run.outcome.status == Status::timeout) {
        run.outcome.elapsed = run.outcome.seconds;
    }
}

void SlurmRunner::cancel(const std::vector<OpenRun*>& runs) {
    // By name, since Slurm may have given the id of a job that it forgot to another.
    for (const auto* run : runs) {
        (void)ask_slurm({"scancel", fmt::format("--user={}", getuid()), "--name=" + run->job_name});
        next_poll_ = steady_seconds() + 1;
    }
}

}  // namespace

Scheduler slurm_scheduler() {
    return {"slurm",
            [](const Recipe& recipe) -> std::unique_ptr<Runner> { return std::make_unique<SlurmRunner>(recipe); },
            []() -> std::unique_ptr<Job> { return std::make_unique<JobOfSlurm>(); }};
}

}  // namespace scalescout::runner
