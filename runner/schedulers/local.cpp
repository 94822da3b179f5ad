#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <stdexcept>

#include "formats/files/atomic_file.hpp"
#include "runner/runs/execute.hpp"
#include "runner/schedulers/runner.hpp"
#include "runner/system/files.hpp"
#include "runner/system/lock.hpp"
#include "runner/system/process.hpp"

namespace scalescout::runner {
namespace {

/// A run's lock may not reach across hosts, so there its notes of progress have to show that it lives.
bool goes_on_elsewhere(const RunFolder& folder) {
    const auto attempt = folder.attempt();
    if (!attempt || attempt->host == host_name() || folder.outcome()) {
        return false;
    }
    const double silence = touch(folder.lock()) - file_times(folder.attempt_file()).value_or(FileTimes{}).modified;
    return silence < lease_seconds + (2 * heartbeat_seconds(attempt->seconds));
}

/// Carries out runs on this machine, each in a detached process that holds the run's lock for as long as it lives.
class LocalRunner : public Runner {
public:
    [[nodiscard]] bool has_queue() const override { return false; }
    std::vector<std::string> start(OpenRun& run) override;

    std::optional<std::string> look(const std::vector<OpenRun*>& runs) override {
        std::ranges::for_each(runs, [this](OpenRun* run) { look_at(*run); });
        return std::nullopt;
    }

    void cancel(const std::vector<OpenRun*>& runs) override {
        for (const auto* run : runs) {
            formats::write_file(run->folder.cancel_mark(), "");
        }
    }

private:
    void look_at(OpenRun& run);

    std::vector<int> children_;
    std::vector<int> started_runs_;
};

std::vector<std::string> LocalRunner::start(OpenRun& run) {
    // The child inherits the lock, so there is no moment at which a started run looks unstarted.
    const auto lock = try_lock(run.folder.lock(), 5);
    if (lock) {
        std::filesystem::remove(run.folder.cancel_mark());
        children_.push_back(launch_detached({.words = execute_words(run.folder),
                                             .output = run.folder.job_output(),
                                             .errors = run.folder.job_output(),
                                             .input_descriptor = lock.get()}));
        started_runs_.push_back(run.scheduled.id);
    }
    run.phase = OpenRun::Phase::active;
    run.state = "running";
    return {};
}

void LocalRunner::look_at(OpenRun& run) {
    std::erase_if(children_, [](int child) { return waitpid(child, nullptr, WNOHANG) != 0; });
    if (!try_lock(run.folder.lock()) || goes_on_elsewhere(run.folder)) {
        run.phase = OpenRun::Phase::active;
        run.state = "running";
        return;
    }
    run.phase = OpenRun::Phase::ended;
    if (const auto outcome = run.folder.outcome()) {
        run.outcome = *outcome;
    } else if (const auto attempt = run.folder.attempt()) {
        const bool cancelled = std::filesystem::exists(run.folder.cancel_mark());
        run.outcome = {.status = Status::failed,
                       .reason = std::string(interrupted) + (cancelled ? "cancelled" : "its process was killed"),
                       .seconds = attempt->seconds};
    } else if (std::ranges::count(started_runs_, run.scheduled.id) > 0) {
        throw std::runtime_error(
            fmt::format("run {} could not begin; see {}", run.scheduled.id, run.folder.job_output().string()));
    } else {
        run.phase = OpenRun::Phase::unstarted;
    }
}

}  // namespace

Scheduler local_scheduler() {
    return {"local", [](const Recipe&) -> std::unique_ptr<Runner> { return std::make_unique<LocalRunner>(); }};
}

}  // namespace scalescout::runner
