#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/folder/study_folder.hpp"
#include "runner/runs/execute.hpp"
#include "runner/runs/job.hpp"

namespace scalescout::runner {

struct JobTerms {
    JobSize request;
    /// What the request will likely be given, such as whole nodes.
    JobSize expected;
    /// The largest allowance with which the job could start.
    double longest_seconds = INFINITY;
};

/// Starts a study's runs and follows them. To start one is to have `execute_words` of its folder carried out somewhere.
class Runner {
public:
    virtual ~Runner() = default;

    /// Whether runs wait in a queue and then go side by side. Otherwise they go one at a time.
    [[nodiscard]] virtual bool has_queue() const = 0;
    /// Throws InputError if a job at one of the points could not be made, or it is not clear how.
    virtual void check(const std::vector<VariantPoint>& /*points*/) {}
    /// Lets it see what the study's jobs have been given so far.
    virtual void learn(const StudyFolder& /*folder*/) {}
    [[nodiscard]] virtual JobTerms terms(const VariantPoint& /*at*/) { return {}; }
    /// The batch script of a run that may take `allowance` seconds; empty if it needs none. It refers to variables
    /// by name: see `with_variable_values`.
    [[nodiscard]] virtual std::string script(const OpenRun& /*run*/, double /*allowance*/) const { return {}; }

    /// The command with which a user would start a prepared run.
    [[nodiscard]] virtual std::vector<std::string> start_words(const OpenRun& run) const {
        return execute_words(run.folder);
    }

    /// Starts a prepared run, and returns the scheduler's warnings. Throws InputError if it is refused.
    [[nodiscard]] virtual std::vector<std::string> start(OpenRun& run) = 0;
    /// Brings the phases of prepared runs up to date. Returns a warning if the scheduler did not answer.
    [[nodiscard]] virtual std::optional<std::string> look(const std::vector<OpenRun*>& runs) = 0;
    virtual void cancel(const std::vector<OpenRun*>& runs) = 0;
    /// What a good run used in all, where a launcher hid it from the run's own process.
    [[nodiscard]] virtual Usage usage(const OpenRun& /*run*/) { return {}; }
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
