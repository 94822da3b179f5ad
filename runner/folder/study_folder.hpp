#pragma once

#include <scalescout/fit.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runner/folder/run_log.hpp"
#include "runner/folder/schedule.hpp"
#include "runner/recipe/recipe.hpp"

namespace scalescout::runner {

/// A run that is planned and not yet logged.
struct OpenRun {
    enum class Phase { unstarted, active, ended };

    ScheduledRun scheduled;
    RunFolder folder;
    std::string job_name;
    /// Empty until it is prepared.
    std::optional<Order> order;
    Phase phase = Phase::unstarted;
    /// In words, as in "pending (Resources)".
    std::string state = "planned";
    std::string job;
    /// Set once it has ended.
    Outcome outcome;
    /// It counts as ended because it can never start, but still has to be taken off the queue.
    bool hopeless = false;
};

/// Where "NAME.toml" keeps its runs unless told otherwise: "NAME.runs".
[[nodiscard]] std::filesystem::path default_folder(const std::filesystem::path& study_file);

/// What a study has done so far, as its folder tells it. Opening one changes nothing.
struct StudyFolder {
    StudyFolder(const Recipe& study_recipe, const std::filesystem::path& folder);

    const Recipe& recipe;
    std::filesystem::path path;
    Schedule schedule;
    RunLog log;
    /// Runs at the targets stay apart, so that they test the prediction and never become part of it.
    RunLog checks;

    void save_schedule() const { schedule.write(path / "schedule"); }
    [[nodiscard]] RunFolder run_folder(int id) const;
    [[nodiscard]] OpenRun open(const ScheduledRun& run) const;
    [[nodiscard]] std::vector<OpenRun> open_runs() const;

    [[nodiscard]] int next_id() const;
    [[nodiscard]] int last_round() const;
    /// The rounds before the first good run are false starts, and do not count.
    [[nodiscard]] int rounds_used() const;

    /// Whether the study file would now run the point otherwise than this run did.
    [[nodiscard]] bool is_outdated(const Run& run, const RunLog& source) const;
    /// Whether the run failed for a reason that is gone, or that has nothing to do with its point.
    [[nodiscard]] bool is_forgiven(const Run& run, const RunLog& source) const;

    /// The interrupted runs of the last round, again, so that they cost the study no round.
    [[nodiscard]] std::vector<ScheduledRun> take_retries();

    /// The time of all steps of a run over that of its measured command.
    [[nodiscard]] double overhead() const;
    /// Of the seconds that the measured command takes in a whole run of a variant.
    [[nodiscard]] Model elapsed_model(const Labels& variant, const FitOptions& options = {}) const;
};

}  // namespace scalescout::runner
