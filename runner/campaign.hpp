#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runner/allowance.hpp"
#include "runner/folder/changes.hpp"
#include "runner/folder/study_folder.hpp"
#include "runner/next_round.hpp"
#include "runner/runners.hpp"
#include "runner/system/lock.hpp"

namespace scalescout::runner {

/// What becomes of the runs that a folder holds already.
enum class EarlierRuns {
    /// They are used. If they are of another version of the program, nothing more is planned or started.
    refuse_if_changed,
    set_aside_if_changed,
    set_aside,
    keep
};

struct CampaignOptions {
    /// The name of a scheduler. Empty: the study's.
    std::string runner;
    /// `rounds_left` is worked out from `rounds`, unless that is empty.
    RoundOptions round;
    /// For the whole study. 0: as the study says, or else as suits the scheduler.
    std::optional<int> rounds;
    /// End with a run at each target.
    bool verify = false;
    /// Take no lock and change nothing; only `preview` may be called.
    bool dry = false;
    /// Start nothing, so that the study need not be fit for its scheduler; only `cancel` may be called.
    bool only_cancel = false;
    EarlierRuns earlier_runs = EarlierRuns::refuse_if_changed;
};

/// How a campaign tells of its progress, and learns that the user wants out.
struct Listener {
    std::function<void(const std::string&)> say = [](const std::string&) {};
    /// May be given the same warning again.
    std::function<void(const std::string&)> warn = [](const std::string&) {};
    std::function<void(const NextRound&)> planned = [](const NextRound&) {};
    std::function<void(const FinishedRun&)> finished = [](const FinishedRun&) {};
    /// Called while waiting.
    std::function<void(const std::vector<OpenRun>&)> waiting = [](const auto&) {};
    std::function<bool()> should_stop = [] { return false; };
};

struct AllowedRun {
    OpenRun run;
    /// Seconds; infinite for no limit.
    double allowance = 0;
    std::optional<Grant> grant;
};

/// The loop of a study: collect, plan, start. Its state is all in the folder, so it may be killed at any moment.
class Campaign {
public:
    /// Throws InputError if another process is at work on the folder.
    Campaign(const Recipe& recipe, const std::filesystem::path& folder, CampaignOptions options, Listener listener);

    [[nodiscard]] const StudyFolder& folder() const { return folder_; }
    [[nodiscard]] const Runner& runner() const { return runner_; }
    [[nodiscard]] const std::vector<OpenRun>& open_runs() const { return open_; }

    /// Logs what has finished and starts what can start, planning a round if need be. True once the study has ended.
    bool advance();
    /// Advances until the study has ended (true) or the listener stops it.
    bool finish();
    /// Stops the active runs and logs them.
    void cancel();

    /// The runs that would start next.
    [[nodiscard]] std::vector<AllowedRun> preview();
    /// Like `advance`, but leaves it to the user to submit the returned runs.
    [[nodiscard]] std::vector<AllowedRun> prepare_by_hand();

private:
    [[nodiscard]] StudyFolder opened(const std::filesystem::path& folder);
    void refuse_other_version() const;
    void collect();
    void log(const OpenRun& run);
    void measure(const OpenRun& run, FinishedRun& finished);
    void check_progress();
    void stop_after_false_start() const;
    [[nodiscard]] bool plan();
    [[nodiscard]] std::vector<AllowedRun> affordable(bool one_at_a_time);
    void start(const std::vector<AllowedRun>& runs);
    [[nodiscard]] OpenRun& prepared(const AllowedRun& allowed);
    [[nodiscard]] bool any_active() const;
    /// Warns, and keeps the warning for `status`.
    void warn_of_round(const std::string& message);
    [[nodiscard]] bool retry();

    const Recipe& recipe_;
    CampaignOptions options_;
    Listener listener_;
    Runners runners_;
    Runner& runner_;
    std::optional<FolderLock> lock_;
    StudyFolder folder_;
    ChangeDetector changes_;
    std::vector<OpenRun> open_;
    std::optional<FinishedRun> last_logged_;
    /// Why no run can be stopped early, although the study has a template for its progress.
    std::optional<std::string> progress_fault_;
};

}  // namespace scalescout::runner
