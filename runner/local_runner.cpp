#include "runner/local_runner.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <stdexcept>

#include "formats/files/atomic_file.hpp"
#include "runner/process.hpp"

namespace scalescout::runner {

void LocalRunner::start(OpenRun& run) {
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
}

void LocalRunner::look(OpenRun& run) {
    std::erase_if(children_, [](int child) { return waitpid(child, nullptr, WNOHANG) != 0; });
    if (!try_lock(run.folder.lock())) {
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

void LocalRunner::cancel(const OpenRun& run) {
    formats::write_file(run.folder.cancel_mark(), "");
}

}  // namespace scalescout::runner
