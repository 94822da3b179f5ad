#include "runner/campaign.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "formats/files/atomic_file.hpp"
#include "runner/prepare.hpp"
#include "runner/progress/faults.hpp"
#include "runner/runs/private_files.hpp"
#include "runner/runs/profiler.hpp"
#include "runner/system/files.hpp"
#include "runner/system/process.hpp"
#include "study/alignment.hpp"

namespace scalescout::runner {
namespace {

using Phase = OpenRun::Phase;

/// A round costs a wait where there is a queue, and nothing elsewhere.
constexpr int rounds_with_queue = 5;
constexpr int rounds_without_queue = 8;

/// Refuses whatever would make the study fail after it has paid for runs.
Runner& checked_runner(Runners& runners, const Recipe& recipe, CampaignOptions& options) {
    const auto own = scheduler_of(recipe).name;
    options.runner = options.runner.empty() ? own : options.runner;
    auto& runner = runners.named(options.runner);
    if (options.only_cancel) {
        return runner;
    }
    std::vector<VariantPoint> points;
    for (const auto& study : recipe.variants()) {
        for (const auto& candidate : study.candidates) {
            points.push_back({candidate.point, study.variant});
        }
        for (const auto& target : options.verify ? study.targets : std::vector<Point>{}) {
            recipe.check_point(points.emplace_back(VariantPoint{target, study.variant}));
        }
    }
    runner.check(points);
    RunLog::try_round_trip(recipe.variants());
    return runner;
}

void remove_leftovers(const std::filesystem::path& folder) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const auto name = entry.path().filename().string();
        if (name.ends_with(".partial") && (name.starts_with("log.csv.") || name.starts_with("schedule."))) {
            std::filesystem::remove(entry.path());
        }
    }
}

}  // namespace

Campaign::Campaign(const Recipe& recipe, const std::filesystem::path& folder, CampaignOptions options,
                   Listener listener)
    : recipe_(recipe),
      options_(std::move(options)),
      listener_(std::move(listener)),
      runners_(recipe),
      runner_(checked_runner(runners_, recipe, options_)),
      lock_(options_.dry ? std::optional<FolderLock>() : std::optional<FolderLock>(std::in_place, folder)),
      folder_(opened(folder)),
      changes_(folder_),
      open_(folder_.open_runs()),
      progress_fault_(progress_fault(folder_)) {
    if (lock_) {
        remove_leftovers(folder);
    }
    runner_.learn(folder_);
    if (options_.rounds == 0) {
        options_.rounds = recipe.rounds().value_or(runner_.has_queue() ? rounds_with_queue : rounds_without_queue);
    }
    for (const auto& warning : folder_.schedule.warnings) {
        listener_.warn(warning);
    }
    if (progress_fault_) {
        listener_.warn(whole_runs_warning(*progress_fault_));
    } else if (recipe.progress_table() != nullptr && !recipe.study().reports_progress) {
        listener_.warn(whole_runs_warning(R"(only whole runs give a profile, or a metric other than "time")"));
    }
    const auto good = std::ranges::count(folder_.log.measured().runs, Status::ok, &Run::status);
    if (const auto change = changes_.change(); change && (options_.dry || options_.earlier_runs == EarlierRuns::keep)) {
        listener_.warn(mixing_warning(*change));
    } else if (!change && good > 0 && !options_.only_cancel) {
        listener_.say(
            fmt::format("going on from {} old run{}. scalescout cannot see changes to libraries, to files and "
                        "variables that the "
                        "command does not name, or to the machine; after one, pass --restart",
                        good, good == 1 ? "" : "s"));
    }
}

StudyFolder Campaign::opened(const std::filesystem::path& folder) {
    StudyFolder found(recipe_, folder);
    const auto policy = options_.dry || options_.only_cancel ? EarlierRuns::keep : options_.earlier_runs;
    const auto change = policy == EarlierRuns::set_aside_if_changed ? ChangeDetector(found).change() : std::nullopt;
    if (found.schedule.runs.empty() || (!change && policy != EarlierRuns::set_aside)) {
        return found;
    }
    auto open = found.open_runs();
    (void)runners_.look(open);
    if (std::ranges::count(open, Phase::active, &OpenRun::phase) > 0) {
        throw InputError(
            fmt::format("{}the study cannot start afresh while runs are under way. Stop them with --cancel",
                        change ? *change + ", but " : ""));
    }
    listener_.say(fmt::format("{}starting afresh; the earlier runs are in {}", change ? *change + ": " : "",
                              set_runs_aside(found).string()));
    return {recipe_, folder};
}

void Campaign::refuse_other_version() const {
    if (const auto change =
            options_.dry || options_.earlier_runs == EarlierRuns::keep ? std::nullopt : changes_.change()) {
        throw InputError(
            fmt::format("{}, and a model must not mix versions. `run --restart` sets the runs aside and spends the "
                        "budget anew, "
                        "and "
                        "--keep-runs goes on with them. If only [measure] has changed, move log.csv away to have "
                        "them read again",
                        *change));
    }
}

void Campaign::warn_of_round(const std::string& message) {
    if (auto& kept = folder_.schedule.warnings; std::ranges::count(kept, message) == 0) {
        kept.push_back(message);
        folder_.save_schedule();
    }
    listener_.warn(message);
}

bool Campaign::any_active() const {
    return std::ranges::count(open_, Phase::active, &OpenRun::phase) > 0;
}

void Campaign::collect() {
    lock_->confirm();
    if (const auto warning = runners_.look(open_)) {
        listener_.warn(*warning);
    }
    bool disk_filled = false;
    const bool any_ended = std::ranges::count(open_, Phase::ended, &OpenRun::phase) > 0;
    for (auto& run : open_) {
        if (run.phase == Phase::ended && run.hopeless) {
            runners_.named(run.order->runner).cancel({&run});
            warn_of_round(run.outcome.reason);
        }
        if (run.phase == Phase::ended) {
            log(run);
            disk_filled = disk_filled || run.outcome.reason == disk_was_full;
        }
    }
    if (disk_filled) {
        throw std::runtime_error(fmt::format("{}: the disk was full during a run. Make room, and repeat the command",
                                             folder_.path.string()));
    }
    if (any_ended) {
        check_progress();
    }
    const bool may_stop = recipe_.study().reports_progress && !progress_fault_;
    std::erase_if(open_, [&](const OpenRun& run) {
        const auto* study = find_variant(recipe_.variants(), run.scheduled.at.variant);
        const bool listed =
            study != nullptr && (run.scheduled.is_check() || find_candidate(*study, run.scheduled.at.point));
        const bool can_start = listed && (may_stop || !run.scheduled.stop_after);
        return run.phase == Phase::ended || (run.phase == Phase::unstarted && !can_start);
    });
}

void Campaign::check_progress() {
    const bool was_known = std::exchange(progress_fault_, progress_fault(folder_)).has_value();
    if (progress_fault_ && !was_known && !options_.only_cancel) {
        recipe_.progress_table()->fail(
            *progress_fault_ +
            ". Once that is mended, repeat the command. Or repeat it as it is, to go on with whole runs");
    }
}

void Campaign::measure(const OpenRun& run, FinishedRun& finished) {
    auto& outcome = finished.outcome;
    // A prediction is checked against a whole run, or not at all.
    const auto progress = run.scheduled.is_check() ? std::nullopt : run.folder.progress();
    const auto marks = progress ? progress->marks_within(outcome.elapsed.value_or(0)) : std::vector<Mark>{};
    if (const auto doubt = progress ? progress_doubt(*progress, run, folder_.log) : std::nullopt) {
        listener_.warn(*doubt);
    }
    if (outcome.status == Status::timeout && !marks.empty()) {
        recipe_.measure().check_rejected(run.folder);
        outcome.status = Status::ok;
        finished.marks = marks;
    } else if (outcome.reason == stopped_early) {
        outcome.reason = stopped_without_marks;
    }
    if (run.outcome.status != Status::ok) {
        return;
    }
    if (!outcome.launcher.empty() && recipe_.measure().needs_usage() && !run.folder.usage()) {
        // If the accounts have nothing now, they are asked again when the log is rebuilt.
        if (const auto usage = runners_.named(run.order->runner).usage(run); usage.cpu_seconds) {
            run.folder.write(usage);
        }
    }
    formats::write_file(run.folder.measured_by(), recipe_.measure_digest());
    std::vector<Reading> profile;
    if (!run.order->profiler.empty()) {
        read_profiles(run.folder, [&](auto region, auto metric, auto unit, double value) {
            profile.push_back({std::string(region), std::string(metric), std::string(unit), value});
        });
    }
    finished.readings = recipe_.measure().readings(run.folder, outcome, recipe_.names(run.scheduled.at, run.folder));
    finished.profile = std::move(profile);
    finished.marks = recipe_.measure().has_wall_time() ? marks : std::vector<Mark>{};
}

void Campaign::log(const OpenRun& run) {
    std::filesystem::remove(run.folder.reserve());
    if (!run.folder.outcome()) {
        // From here on, a job that its scheduler brings back finds its run done.
        run.folder.write(run.outcome);
    }
    FinishedRun finished{run.scheduled, run.folder.attempt().value_or(Attempt{.job = run.job}), run.outcome};
    const double seconds = run.outcome.seconds + finished.attempt.earlier_seconds;
    finished.seconds = seconds > 0 ? seconds + recipe_.study().startup_seconds : 0;
    finished.charge =
        run.order->charge.raised_to(finished.attempt.size.cpus > 0 ? finished.attempt.size : run.order->expected);
    try {
        measure(run, finished);
    } catch (const InputError& error) {
        finished.outcome.status = Status::failed;
        finished.outcome.reason = error.what();
    }
    remove_values(run.folder);
    (run.scheduled.is_check() ? folder_.checks : folder_.log).append(finished);
    if (const auto* logged = folder_.log.find(run.scheduled.id)) {
        changes_.add(*logged);
    }
    if (finished.outcome.reason == left_daemons) {
        warn_of_round(finished.outcome.reason);
    }
    listener_.finished(finished);
    last_logged_ = std::move(finished);
}

void Campaign::stop_after_false_start() const {
    if (!last_logged_ || folder_.rounds_used() > 0) {
        return;
    }
    const auto run = folder_.run_folder(last_logged_->scheduled.id);
    for (const auto& file : {run.errors(), run.output(), run.steps_output(), run.job_output()}) {
        if (say_last_lines(file, listener_.say)) {
            break;
        }
    }
    throw std::runtime_error(fmt::format(
        "no run has succeeded; the last is in {}. Fix the cause and repeat the command: these failures will not "
        "count against their points",
        run.path().string()));
}

bool Campaign::retry() {
    const auto retries = folder_.take_retries();
    for (const auto& run : retries) {
        folder_.schedule.runs.push_back(run);
        open_.push_back(folder_.open(run));
    }
    if (!retries.empty() && !options_.dry) {
        folder_.schedule.conclusion.clear();
        folder_.save_schedule();
        listener_.say(fmt::format("round {} again: {} interrupted run{}", retries[0].round, retries.size(),
                                  retries.size() == 1 ? "" : "s"));
    }
    return !retries.empty();
}

bool Campaign::plan() {
    refuse_other_version();
    runner_.learn(folder_);
    if (retry()) {
        return true;
    }
    stop_after_false_start();
    auto round = options_.round;
    round.rounds_left = options_.rounds ? *options_.rounds - folder_.rounds_used() : round.rounds_left;
    // A round of which nothing could be paid for would only be planned again.
    const auto planned = std::ranges::count(folder_.schedule.runs, folder_.last_round(), &ScheduledRun::round);
    auto next = planned > 0 && planned == std::ssize(open_)
                    ? NextRound{.conclusion = "no run fits into the budget that is left"}
                    : plan_round(folder_, runner_, round);
    for (const auto& warning : next.warnings) {
        listener_.warn(warning);
    }
    folder_.schedule.conclusion = next.runs.empty() ? next.conclusion : "";
    if (!next.runs.empty()) {
        folder_.schedule.warnings = next.warnings;
    }
    if (next.runs.empty() && options_.verify && !(last_logged_ && last_logged_->scheduled.is_check())) {
        next.runs = plan_checks(folder_);
    }
    folder_.schedule.runs.insert(folder_.schedule.runs.end(), next.runs.begin(), next.runs.end());
    if (!options_.dry) {
        folder_.save_schedule();
    }
    open_.clear();
    for (const auto& run : next.runs) {
        open_.push_back(folder_.open(run));
    }
    if (!next.runs.empty()) {
        listener_.planned(next);
    }
    return !next.runs.empty();
}

std::vector<AllowedRun> Campaign::affordable(bool one_at_a_time) {
    const auto& study = recipe_.study();
    BudgetLeft budget{.left = study.budget, .startup_seconds = study.startup_seconds, .more_to_come = any_active()};
    const bool checking = !open_.empty() && open_.back().scheduled.is_check();
    double held = folder_.log.spent().billed;
    std::vector<const OpenRun*> unstarted;
    for (const auto& run : open_) {
        if (run.phase == Phase::active && !run.scheduled.is_check()) {
            held += run.order->grant ? run.order->grant->amount
                                     : run.order->charge.raised_to(run.order->expected).of(study.budget_resource) *
                                           (run.order->allowance.value_or(0) + study.startup_seconds);
        } else if (run.phase == Phase::unstarted && run.scheduled.is_check() == checking) {
            unstarted.push_back(&run);
        }
    }
    if (unstarted.empty() || (one_at_a_time && any_active())) {
        return {};
    }
    // A run at a target often costs more than the whole study, and is asked for on top of the budget.
    budget.left = study.budget && !checking ? std::optional{*study.budget - held} : std::nullopt;
    const double overhead = folder_.overhead();
    std::vector<Demand> demands(unstarted.size());
    std::ranges::transform(unstarted, demands.begin(),
                           [&](const OpenRun* run) { return demand_of(recipe_, *run, runner_, overhead); });
    const auto together = allowances(demands, budget);
    std::vector<AllowedRun> allowed;
    std::vector<double> needs;
    for (std::size_t index = 0; index < unstarted.size() && (!one_at_a_time || allowed.empty()); ++index) {
        // Runs that follow one another need not share what is left.
        const double seconds = runner_.has_queue() ? together[index] : allowances({&demands[index], 1}, budget).front();
        if (seconds > 0) {
            allowed.push_back({*unstarted[index], seconds});
            needs.push_back(demands[index].cores * (seconds + study.startup_seconds));
        }
    }
    // All that is left is shared out, so that a job which is given more than was expected loses no time needlessly.
    const double needed = std::accumulate(needs.begin(), needs.end(), 0.0);
    for (std::size_t index = 0; budget.left && index < allowed.size(); ++index) {
        allowed[index].grant = {study.budget_resource, needs[index] * std::max(*budget.left / needed, 1.0),
                                study.startup_seconds};
    }
    return allowed;
}

OpenRun& Campaign::prepared(const AllowedRun& allowed) {
    set_up(folder_, listener_.say, listener_.should_stop);
    refuse_other_version();
    auto& run = *std::ranges::find(open_, allowed.run.scheduled.id, [](const OpenRun& r) { return r.scheduled.id; });
    prepare(recipe_, run, options_.runner, runner_, allowed.allowance, allowed.grant);
    return run;
}

void Campaign::start(const std::vector<AllowedRun>& runs) {
    for (const auto& allowed : runs) {
        auto& run = prepared(allowed);
        lock_->confirm();
        const bool others_queued = std::ranges::any_of(
            open_, [](const OpenRun& other) { return other.phase == Phase::active && !other.job.empty(); });
        try {
            for (const auto& warning : runner_.start(run)) {
                warn_of_round(warning);
            }
        } catch (const InputError& error) {
            // Sites limit the jobs that a user may have queued, so a refusal is final only while there are none.
            if (!others_queued) {
                throw;
            }
            listener_.warn(error.what());
        }
    }
}

bool Campaign::advance() {
    collect();
    do {
        start(affordable(!runner_.has_queue()));
    } while (!any_active() && plan());
    return !any_active();
}

bool Campaign::finish() {
    double last_news = steady_seconds();
    for (auto open = open_.size(); !listener_.should_stop(); open = open_.size()) {
        if (advance()) {
            return true;
        }
        last_news = open == open_.size() ? last_news : steady_seconds();
        listener_.waiting(open_);
        sleep_seconds(std::clamp((steady_seconds() - last_news) / 10, runner_.has_queue() ? 0.2 : 0.005, 1.0));
    }
    return false;
}

void Campaign::cancel() {
    collect();
    runners_.cancel(open_);
    for (const double deadline = steady_seconds() + 5; any_active() && steady_seconds() < deadline; collect()) {
        sleep_seconds(0.1);
    }
}

std::vector<AllowedRun> Campaign::preview() {
    if (const auto warning = runners_.look(open_)) {
        listener_.warn(*warning);
    }
    const bool busy = std::ranges::any_of(open_, [](const OpenRun& run) { return run.phase != Phase::unstarted; });
    const auto runs = affordable(false);
    return runs.empty() && !busy && plan() ? affordable(false) : runs;
}

std::vector<AllowedRun> Campaign::prepare_by_hand() {
    collect();
    auto runs = affordable(false);
    if (runs.empty() && !any_active() && plan()) {
        runs = affordable(false);
    }
    for (const auto& allowed : runs) {
        (void)prepared(allowed);
    }
    return runs;
}

}  // namespace scalescout::runner
