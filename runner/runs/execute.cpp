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

#include "base/text.hpp"
#include "runner/progress/follow.hpp"
#include "runner/runs/fingerprint.hpp"
#include "runner/runs/profiler.hpp"
#include "runner/runs/template_links.hpp"
#include "runner/system/files.hpp"
#include "runner/system/lock.hpp"
#include "runner/system/memory_sampler.hpp"
#include "runner/system/process.hpp"
#include "runner/system/variables.hpp"

namespace scalescout::runner {
namespace {

/// Programs that have a daemon start the work, so that its processes are no descendants of theirs.
constexpr std::string_view remote_launchers =
    "srun ssh rsh pdsh clush aprun jsrun blaunch pbsdsh qrsh flux docker kubectl";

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
            if (seconds - attempt_.seconds > heartbeat_seconds(seconds)) {
                attempt_.seconds = seconds;
                try {
                    folder_.write(attempt_);
                } catch (const std::exception& error) {
                    std::fputs(fmt::format("{}\n", error.what()).c_str(), stderr);
                }
            }
        }
    }

    const RunFolder& folder_;
    Attempt attempt_;
    double start_ = 0;
    std::promise<void> finished_;
    std::future<void> beating_;
};

/// A launcher may be over before the first sample, so the command's words are searched too.
std::string launcher_of(const Step& step, std::set<std::string> programs) {
    for (const auto& word : step.words) {
        for (const auto piece : split(word, " \n;|&(")) {
            programs.emplace(piece.substr(piece.rfind('/') + 1));
        }
    }
    // With several, the first in the list is the one whose scheduler keeps accounts.
    const auto known = split(remote_launchers, " ");
    const auto found =
        std::ranges::find_if(known, [&](std::string_view name) { return programs.contains(std::string(name)); });
    return found != known.end() ? std::string(*found) : "";
}

Exit launch_measured(const Launch& request, const RunFolder& folder, const Order& order, const Step& step,
                     Outcome& outcome) {
    touch_after_a_tick(folder.start_mark());
    outcome.began = epoch_seconds();
    MemorySampler sampler;
    const auto exit = order.progress ? launch_and_follow(request, *order.progress, folder) : launch(request);
    const auto samples = sampler.finish();
    outcome.usage = {.peak_bytes = exit.peak_bytes, .cpu_seconds = exit.cpu_seconds};
    if (samples.peak_bytes || exit.alone) {
        outcome.usage.total_bytes = std::max(samples.peak_bytes.value_or(0), exit.peak_bytes);
    }
    outcome.launcher = launcher_of(step, samples.programs);
    return exit;
}

void take_step(const RunFolder& folder, const Order& order, const Step& step, Outcome& outcome) {
    const bool measured = step.role == "command";
    const auto label = measured ? "" : step.role + ": ";
    const double stop = is_one_of(step.role, "command warmup") ? order.stop_after.value_or(INFINITY) : INFINITY;
    const double limit =
        std::min({stop, order.time_limit.value_or(INFINITY), order.allowance.value_or(INFINITY) - outcome.seconds});
    Launch request{.words = step.words,
                   .environment = order.environment,
                   .folder = order.directory.empty() ? folder.work() : order.directory,
                   .input = is_one_of(step.role, "command warmup profile") ? order.input : "",
                   .output = measured ? folder.output() : folder.steps_output(),
                   .errors = measured ? folder.errors() : folder.steps_output(),
                   .time_limit = limit,
                   .should_stop = [](double) { return told_to_stop.load(); },
                   .adopt_orphans = true,
                   .await_background = measured};
    try {
        if (step.role == "profile") {
            // A job that was requeued has left those of its first attempt.
            std::filesystem::remove_all(folder.profiles());
            std::filesystem::create_directory(folder.profiles());
            request.words = profiled_words(order, step, folder);
        }
        const auto exit = measured ? launch_measured(request, folder, order, step, outcome) : launch(request);
        const bool late = exit.kind == Exit::Kind::timed_out;
        const double seconds = late ? std::max(limit, 0.0) : std::round(exit.seconds * 1e6) / 1e6;
        outcome.seconds += seconds;
        const bool as_planned = late && limit == stop;
        if (as_planned && !measured) {
            return;
        }
        if (measured || (late && step.role == "warmup")) {
            outcome.elapsed = seconds;
        }
        // The measurement stands even if the clean-up does not.
        if (!exit.ok() && step.role != "after") {
            outcome.status = late ? Status::timeout : Status::failed;
            outcome.reason = as_planned ? std::string(stopped_early) : label + exit.describe();
        } else if (measured && exit.left_processes) {
            outcome.reason = left_daemons;
        }
    } catch (const std::runtime_error& error) {
        if (step.role != "after") {
            outcome.status = Status::failed;
            outcome.reason = label + error.what();
        }
    }
}

/// A job may be given more than was expected, or be requeued. It then has less time, so that the budget holds.
std::optional<double> allowance_of(const Order& order, const Attempt& attempt) {
    if (!order.grant) {
        return order.allowance;
    }
    const auto& [resource, amount, startup_seconds] = *order.grant;
    const double rate = order.charge.raised_to(attempt.size).of(resource);
    if (rate <= order.charge.raised_to(order.expected).of(resource) && attempt.earlier_seconds == 0) {
        return order.allowance;
    }
    return std::min(order.allowance.value_or(INFINITY), (amount / rate) - startup_seconds - attempt.earlier_seconds);
}

std::vector<double> change_times(const Labels& files) {
    std::vector<double> times(files.size());
    std::ranges::transform(files, times.begin(),
                           [](const auto& file) { return file_times(file.first).value_or(FileTimes{}).changed; });
    return times;
}

/// `before` is what `change_times` gave before the first step.
void note_written_files(const RunFolder& folder, Fingerprint print, const std::vector<double>& before) {
    const auto after = change_times(print.files);
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (after[index] != before[index]) {
            print.written.push_back(print.files[index].first);
        }
    }
    if (!print.written.empty()) {
        print.write(folder);
    }
}

Outcome take_steps(const RunFolder& folder, Order order, const Attempt& attempt, const Job& job) {
    order.allowance = allowance_of(order, attempt);
    const TemplateLinks links(order, folder);
    for (auto& variable : job.environment(order)) {
        if (std::ranges::count(order.environment, variable.first, &Labels::value_type::first) == 0) {
            order.environment.push_back(std::move(variable));
        }
    }
    const Heartbeat heartbeat(folder, attempt);
    Outcome outcome;
    bool after_command = false;
    for (const auto& step : order.steps) {
        if (told_to_stop || (outcome.status != Status::ok && step.role != "after")) {
            continue;
        }
        if (after_command || (step.role == "command" && &step != order.steps.data())) {
            job.separate_steps();
        }
        take_step(folder, order, step, outcome);
        after_command = step.role == "command";
        // Asked at once, since the clean-up may make room again.
        if (step.role != "after" && is_full(folder.path())) {
            outcome.status = Status::failed;
            outcome.reason = disk_was_full;
        }
    }
    return outcome;
}

/// Empty if the job is as large as it was asked to be. A site's filter, or an option at submission, may change it.
std::string size_fault(const JobSize& request, const JobSize& given) {
    for (const auto& [name, field] : {std::pair{"nodes", &JobSize::nodes},
                                      {"tasks", &JobSize::tasks},
                                      {"CPUs per task", &JobSize::cpus_per_task}}) {
        if (request.*field > 0 && given.*field > 0 && request.*field != given.*field) {
            return fmt::format("the job asked for {} {} and was given {}, so it was not run", request.*field, name,
                               given.*field);
        }
    }
    return {};
}

/// Empty if the job has all that the order refers to.
std::string variable_fault(const Order& order) {
    const auto missing =
        std::ranges::find_if(order.needed_variables, [](const auto& name) { return variable_value(name).empty(); });
    return missing == order.needed_variables.end()
               ? ""
               : fmt::format("the variable {0} did not reach the job, so it was not run. Pass it, as with --export={0}",
                             *missing);
}

void interrupt(Outcome& outcome, std::string_view cause) {
    outcome.status = Status::failed;
    outcome.reason = std::string(interrupted).append(cause);
}

}  // namespace

std::vector<std::string> execute_words(const RunFolder& folder) {
    // Asked once, since the link changes when the program is rebuilt.
    static const auto program = std::filesystem::read_symlink("/proc/self/exe");
    return {program.string(), "execute", folder.path().string()};
}

double heartbeat_seconds(double seconds) {
    return std::max(1.0, 0.02 * seconds);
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
    Attempt attempt{.host = host_name(), .date = utc_now(), .job = job.id(), .size = job.size()};
    // A requeued job keeps its id; any other second start is a duplicate.
    const auto earlier = folder.attempt();
    if (folder.outcome() || (earlier && (attempt.job.empty() || earlier->job != attempt.job))) {
        throw InputError(fmt::format("{}: this run was started before, and is not run twice", folder.path().string()));
    }
    if (earlier) {
        attempt.earlier_seconds = earlier->earlier_seconds + earlier->seconds;
        std::filesystem::remove(folder.output());
        std::filesystem::remove(folder.errors());
        std::filesystem::remove(folder.progress_file());
    }
    for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGCONT}) {
        std::signal(signal, note_signal);
    }

    for (const auto& fault : {size_fault(order->request, attempt.size), variable_fault(*order)}) {
        if (!fault.empty()) {
            folder.write(attempt);
            folder.write(Outcome{Status::failed, fault});
            return false;
        }
    }
    const auto print = Fingerprint::read(folder).value_or(Fingerprint{});
    const auto times_before = change_times(print.files);
    auto outcome = take_steps(folder, order->resolved(), attempt, job);
    std::filesystem::remove(folder.reserve());
    note_written_files(folder, print, times_before);
    const auto disturbance = told_to_stop ? Disturbance::ending : job.disturbance(folder, outcome);
    if (told_to_stop || disturbance == Disturbance::ending) {
        // Whoever stopped the run knows why, and a scheduler may start it again.
        attempt.seconds = outcome.seconds;
        folder.write(attempt);
        return false;
    }
    if (disturbance != Disturbance::none) {
        interrupt(outcome, disturbance == Disturbance::preempted ? "preempted" : "its tasks were signalled");
    } else if (was_suspended && !attempt.job.empty()) {
        interrupt(outcome, "the job was suspended, which spoils its timing");
    }
    folder.write(outcome);
    return outcome.status == Status::ok;
}

}  // namespace scalescout::runner
