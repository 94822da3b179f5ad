#include "runner/runs/execute.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <csignal>
#include <ctime>
#include <future>

#include "runner/system/process.hpp"

namespace scalescout::runner {
namespace {

std::atomic<bool> told_to_stop;
std::atomic<bool> was_suspended;

void note_signal(int signal) {
    (signal == SIGCONT ? was_suspended : told_to_stop) = true;
}

std::string utc_now() {
    const auto now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    return text.data();
}

/// Notes the time used so far. It has a thread of its own, so a slow disk never adds to a measurement.
class Heartbeat {
public:
    Heartbeat(const RunFolder& folder, Attempt attempt) : folder_(folder), attempt_(std::move(attempt)) {
        folder_.write(attempt_);
        start_ = steady_seconds();
        beating_ = std::async(std::launch::async, [this] { beat(); });
    }
    Heartbeat(const Heartbeat&) = delete;
    Heartbeat& operator=(const Heartbeat&) = delete;
    ~Heartbeat() { finished_.set_value(); }

private:
    void beat() {
        const auto finished = finished_.get_future();
        while (finished.wait_for(std::chrono::milliseconds(250)) == std::future_status::timeout) {
            const double seconds = steady_seconds() - start_;
            if (attempt_.job.empty() && std::filesystem::exists(folder_.cancel_mark())) {
                told_to_stop = true;
            }
            if (seconds - attempt_.seconds > std::max(1.0, 0.02 * seconds)) {
                attempt_.seconds = seconds;
                folder_.write(attempt_);
            }
        }
    }

    const RunFolder& folder_;
    Attempt attempt_;
    double start_ = 0;
    std::promise<void> finished_;
    std::future<void> beating_;
};

void take_step(const RunFolder& folder, const Order& order, const Step& step, Outcome& outcome) {
    const bool measured = step.role == "command";
    const auto label = measured ? "" : step.role + ": ";
    const double limit =
        std::min(order.time_limit.value_or(INFINITY), order.allowance.value_or(INFINITY) - outcome.seconds);
    try {
        const auto exit = launch({.words = step.words,
                                  .environment = order.environment,
                                  .folder = folder.work(),
                                  .input = measured || step.role == "warmup" ? order.input : "",
                                  .output = measured ? folder.output() : folder.steps_output(),
                                  .errors = measured ? folder.errors() : folder.steps_output(),
                                  .time_limit = limit,
                                  .should_stop = [](double) { return told_to_stop.load(); },
                                  .adopt_orphans = true});
        const bool late = exit.kind == Exit::Kind::timed_out;
        const double seconds = late ? std::max(limit, 0.0) : std::round(exit.seconds * 1e6) / 1e6;
        outcome.seconds += seconds;
        if (measured || (late && step.role == "warmup")) {
            outcome.elapsed = seconds;
            outcome.peak_bytes = exit.peak_bytes;
        }
        // The measurement stands even if the clean-up does not.
        if (!exit.ok() && step.role != "after") {
            outcome.status = late ? Status::timeout : Status::failed;
            outcome.reason = label + exit.describe();
        }
    } catch (const InputError& error) {
        if (step.role != "after") {
            outcome.status = Status::failed;
            outcome.reason = label + error.what();
        }
    }
}

Outcome take_steps(const RunFolder& folder, const Order& order, const Attempt& attempt) {
    const Heartbeat heartbeat(folder, attempt);
    Outcome outcome;
    for (const auto& step : order.steps) {
        if (outcome.status == Status::ok || (step.role == "after" && !told_to_stop)) {
            take_step(folder, order, step, outcome);
        }
    }
    return outcome;
}

}  // namespace

std::vector<std::string> execute_words(const RunFolder& folder) {
    // Asked once, since the link changes when the program is rebuilt.
    static const auto program = std::filesystem::read_symlink("/proc/self/exe");
    return {program.string(), "execute", folder.path().string()};
}

bool was_told_to_stop() {
    return told_to_stop;
}

bool execute(const RunFolder& folder, const Job& job) {
    const auto order = folder.order();
    if (!order) {
        throw InputError(
            fmt::format("{}: this is no prepared run. `scalescout run` and `scalescout plan --format "
                        "sbatch` prepare them",
                        folder.path().string()));
    }
    Attempt attempt{host_name(), utc_now(), job.id()};
    // A requeued job keeps its id; any other second start is a duplicate.
    const auto earlier = folder.attempt();
    if (folder.outcome() || (earlier && (attempt.job.empty() || earlier->job != attempt.job))) {
        throw InputError(fmt::format("{}: this run was started before, and is not run twice", folder.path().string()));
    }
    if (earlier) {
        attempt.earlier_seconds = earlier->earlier_seconds + earlier->seconds;
        std::filesystem::remove(folder.output());
        std::filesystem::remove(folder.errors());
    }
    for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGCONT}) {
        std::signal(signal, note_signal);
    }

    auto outcome = take_steps(folder, *order, attempt);
    if (outcome.status == Status::failed && !attempt.job.empty() && !told_to_stop) {
        // Slurm signals a job's steps before its script, so this failure may be the start of a preemption.
        sleep_seconds(1);
    }
    if (told_to_stop && outcome.status != Status::ok) {
        // Whoever stopped the run knows why, and Slurm may start it again.
        attempt.seconds = outcome.seconds;
        folder.write(attempt);
        return false;
    }
    if (was_suspended && !told_to_stop && !attempt.job.empty()) {
        outcome.status = Status::failed;
        outcome.reason = std::string(interrupted) + "the job was suspended, which spoils its timing";
    }
    folder.write(outcome);
    return outcome.status == Status::ok;
}

}  // namespace scalescout::runner
