#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/folder/study_folder.hpp"
#include "runner/runs/job.hpp"

namespace scalescout::runner {

/// Starts a study's runs and follows them. To start one is to have `execute_words` of its folder carried out somewhere.
class Runner {
public:
    virtual ~Runner() = default;

    /// Whether runs wait in a queue and then go side by side. Otherwise they go one at a time.
    [[nodiscard]] virtual bool has_queue() const = 0;
    /// Throws InputError if no job could be made for the point.
    virtual void check(const Point& /*point*/) const {}
    /// The batch script of a run that may take `allowance` seconds; empty if it needs none.
    [[nodiscard]] virtual std::string script(const OpenRun& /*run*/, double /*allowance*/) const { return {}; }

    /// Starts a prepared run. Throws InputError if it is refused.
    virtual void start(OpenRun& run) = 0;
    /// Brings the phases of prepared runs up to date. Returns a warning if the scheduler did not answer.
    [[nodiscard]] virtual std::optional<std::string> look(const std::vector<OpenRun*>& runs) = 0;
    virtual void cancel(const std::vector<OpenRun*>& runs) = 0;
};

/// A place where runs are carried out. Each file NAME.cpp in this folder defines `Scheduler NAME_scheduler()`.
struct Scheduler {
    /// For --runner, and for its table in a study: see `Recipe::scheduler_table`.
    std::string_view name;
    /// Throws InputError if its table has a mistake. The recipe outlives the runner.
    std::unique_ptr<Runner> (*runner)(const Recipe& recipe) = nullptr;
    /// Called in a run's own process.
    std::unique_ptr<Job> (*job)() = [] { return std::make_unique<Job>(); };
};

[[nodiscard]] const std::vector<Scheduler>& schedulers();

}  // namespace scalescout::runner
