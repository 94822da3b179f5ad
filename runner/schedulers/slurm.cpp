#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <ctime>

#include "base/text.hpp"
#include "runner/runs/record.hpp"
#include "runner/schedulers/runner.hpp"
#include "runner/schedulers/slurm/cluster.hpp"
#include "runner/schedulers/slurm/inside_job.hpp"
#include "runner/schedulers/slurm/job_script.hpp"
#include "runner/schedulers/slurm/slurm_state.hpp"
#include "runner/system/files.hpp"
#include "runner/system/lock.hpp"
#include "runner/system/process.hpp"

namespace scalescout::runner {
namespace {

constexpr double job_slack_seconds = 30;

/// What sbatch printed. It writes there itself, so the id is kept even if this process is killed meanwhile.
std::filesystem::path reply_file(const RunFolder& folder) {
    return folder.path() / "sbatch.out";
}

Directives directives_of(const RunFolder& folder) {
    return Directives(file_content(folder.script()).value_or(""));
}

std::string known_job(const RunFolder& folder) {
    const auto attempt = folder.attempt();
    return attempt ? attempt->job : parse_job_id(file_content(reply_file(folder)).value_or(""));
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
        : recipe_(recipe), script_(recipe), poll_seconds_(script_.poll_seconds()) {}

    [[nodiscard]] bool has_queue() const override { return true; }
    void check(const std::vector<VariantPoint>& points) override;
    void learn(const StudyFolder& folder) override;
    [[nodiscard]] JobTerms terms(const VariantPoint& at) override;

    [[nodiscard]] std::string script(const OpenRun& run, double allowance) const override {
        return script_.text(run.scheduled.at, run.folder, run.job_name, minutes(allowance));
    }

    [[nodiscard]] std::vector<std::string> start_words(const OpenRun& run) const override;
    std::vector<std::string> start(OpenRun& run) override;
    std::optional<std::string> look(const std::vector<OpenRun*>& runs) override;
    void cancel(const std::vector<OpenRun*>& runs) override;
    [[nodiscard]] Usage usage(const OpenRun& run) override;

private:
    [[nodiscard]] double slack_seconds() const { return std::max(recipe_.study().startup_seconds, job_slack_seconds); }
    /// Slurm's own limit is a backstop: the job ends its run on the second.
    [[nodiscard]] int minutes(double allowance) const {
        const double seconds = allowance + slack_seconds();
        return static_cast<int>(std::min(std::ceil(seconds / 60), 525'600.0));
    }

    void ask_about(const std::vector<OpenRun*>& runs);
    [[nodiscard]] std::vector<SlurmJob> ask_accounting(const std::vector<OpenRun*>& runs);
    void settle(OpenRun& run, const SlurmJob& job) const;

    const Recipe& recipe_;
    JobScript script_;
    Cluster cluster_;
    /// The CPUs of a node that jobs were given where they asked for fewer: a whole node, or a core's threads.
    double cpu_grain_ = 0;
    double gpu_grain_ = 0;
    /// Whether a job was given no more than it asked for.
    bool has_shared_nodes_ = false;
    double poll_seconds_;
    double next_poll_ = 0;
    int silences_ = 0;
    bool has_accounting_ = true;
};

void SlurmRunner::check(const std::vector<VariantPoint>& points) {
    script_.check(points);
    for (const auto& at : points) {
        if (terms(at).longest_seconds <= 0) {
            throw InputError(fmt::format(
                "the partition's time limit leaves a run no time beside its start-up of {} s. Choose another partition",
                slack_seconds()));
        }
    }
    const auto readings = recipe_.measure().foreseen();
    const auto& metric = readings.size() == 1 ? readings[0].metric : recipe_.study().metric;
    if (!recipe_.measure().is_of_usage(metric) ||
        !recipe_.order(points.front(), RunFolder({})).command().starts_with("srun ")) {
        return;
    }
    const bool has_none = !cluster_.keeps_accounts().value_or(true);
    if (has_none || (metric != "cpu_time" && cluster_.counts_page_cache())) {
        throw InputError(fmt::format(
            R"(the study predicts "{}", which under srun only Slurm's accounting knows, and this cluster {}. Have the program print it, and read it with [[measure.output]])",
            metric, has_none ? "keeps none" : "counts the cache of files into it"));
    }
}

void SlurmRunner::learn(const StudyFolder& folder) {
    cpu_grain_ = gpu_grain_ = 0;
    has_shared_nodes_ = false;
    const auto note = [](double& grain, double asked, double given, double nodes) {
        if (given > asked && nodes > 0) {
            grain = std::min(grain > 0 ? grain : INFINITY, given / nodes);
        }
    };
    for (const auto& run : folder.log.measured().runs) {
        const auto files = folder.run_folder(id_of(run));
        const auto asked = files.order().value_or(Order{}).request;
        if (const auto given = files.attempt().value_or(Attempt{}).size; asked.cpus > 0 && given.cpus > 0) {
            note(cpu_grain_, asked.cpus, given.cpus, given.nodes);
            note(gpu_grain_, asked.gpus, given.gpus, given.nodes);
            has_shared_nodes_ = has_shared_nodes_ || given.cpus == asked.cpus;
        }
    }
}

JobTerms SlurmRunner::terms(const VariantPoint& at) {
    const auto options = script_.directives(at);
    const char* by_variable = std::getenv("SBATCH_PARTITION");
    const auto partition = cluster_.partition(
        options.has("partition") || by_variable == nullptr ? options.text("partition") : by_variable);
    JobTerms terms{.request = script_.request(at)};
    auto& expected = terms.expected = terms.request;
    if (expected.nodes == 0) {
        expected.nodes = partition.cpus_per_node > 0 ? std::ceil(expected.cpus / partition.cpus_per_node) : 1;
    }
    // Until something shows that nodes are shared, the time limits must hold the budget for whole ones.
    const bool whole_nodes = partition.gives_whole_nodes.value_or(!has_shared_nodes_) ||
                             (options.has("exclusive") && options.text("exclusive").empty());
    const auto round_up = [&](double& count, double seen_grain, double per_node) {
        if (const double grain = seen_grain > 0 || !whole_nodes ? seen_grain : per_node; grain > 0) {
            count = grain * std::max(std::ceil(count / grain), expected.nodes);
        }
    };
    round_up(expected.cpus, cpu_grain_, partition.cpus_per_node);
    expected.gpus = options.gpus(expected.nodes, expected.tasks);
    round_up(expected.gpus, gpu_grain_, partition.gpus_per_node);
    // A qos may lift the partition's limit, so a study that names both knows better.
    if (!options.has("qos") || recipe_.run_table().find("time_limit") == nullptr) {
        terms.longest_seconds = partition.longest_seconds - slack_seconds();
    }
    return terms;
}

std::vector<std::string> SlurmRunner::start_words(const OpenRun& run) const {
    std::vector<std::string> words;
    for (auto& variable : directives_of(run.folder).harmful_variables()) {
        words.insert(words.end(), {"-u", std::move(variable)});
    }
    words.insert(words.begin(), words.empty() ? 0 : 1, "env");
    words.insert(words.end(), {"sbatch", run.folder.script()});
    return words;
}

Usage SlurmRunner::usage(const OpenRun& run) {
    if (run.outcome.launcher != "srun") {
        return {};
    }
    auto all =
        cluster_.usage_of_steps(known_job(run.folder), run.outcome, directives_of(run.folder).text("acctg-freq"));
    // mpirun keeps the first node's ranks as children of its own, and has srun start the others.
    const auto& own = run.outcome.usage;
    all.peak_bytes = all.peak_bytes ? std::max(all.peak_bytes, own.peak_bytes) : std::nullopt;
    all.total_bytes = all.total_bytes ? std::optional{*all.total_bytes + own.total_bytes.value_or(0)} : std::nullopt;
    all.cpu_seconds = all.cpu_seconds ? std::optional{*all.cpu_seconds + own.cpu_seconds.value_or(0)} : std::nullopt;
    return all;
}

std::vector<std::string> SlurmRunner::start(OpenRun& run) {
    const auto lock = try_lock(run.folder.lock(), slurm_patience_seconds);
    const auto errors = run.folder.path() / "sbatch.err";
    std::filesystem::remove(errors);
    const auto exit =
        launch({.words = {"sbatch", "--parsable", "--job-name=" + run.job_name, run.folder.script().string()},
                .unset = directives_of(run.folder).harmful_variables(),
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
    const auto said = file_content(errors).value_or("");
    if (run.job.empty()) {
        throw InputError(fmt::format("Slurm refused {}: {}. Check [slurm] in the study, then repeat the command",
                                     run.folder.script().string(), complaint(exit, said)));
    }
    const auto lines = split(said, "\n");
    return {lines.begin(), lines.end()};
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
    auto first_seen = Record::read(mark);
    if (first_seen && first_seen->text("state") == "PENDING" && !end->hopeless) {
        first_seen.reset();
    }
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
    run.hopeless = end->hopeless;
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
            own_slurm_job};
}

}  // namespace scalescout::runner
