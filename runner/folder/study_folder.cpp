#include "runner/folder/study_folder.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <climits>

#include "modeler/data/status.hpp"
#include "runner/runs/record.hpp"
#include "runner/system/files.hpp"

namespace scalescout::runner {
namespace {

/// A point whose runs are interrupted again and again waits for the planner to ask for it once more.
constexpr int most_retries = 2;

/// An order from before there were digests says nothing either way.
bool differs(const std::string& then, const std::string& now) {
    return !then.empty() && then != now;
}

/// A run that went on until the plan stopped it is good, even if it had no mark yet.
int first_good_round(const RunLog& log) {
    int first = INT_MAX;
    for (const auto& run : log.measured().runs) {
        const bool good = run.status == Status::ok || note_of(run) == stopped_without_marks;
        first = good ? std::min(first, run.round.value_or(1)) : first;
    }
    return first;
}

}  // namespace

std::filesystem::path default_folder(const std::filesystem::path& study_file) {
    return std::filesystem::path(study_file).replace_extension(".runs");
}

StudyFolder::StudyFolder(const Recipe& study_recipe, const std::filesystem::path& folder)
    : recipe(study_recipe),
      path(std::filesystem::weakly_canonical(std::filesystem::absolute(folder))),
      schedule(Schedule::read(folder / "schedule", recipe.study())),
      log(folder / "log.csv", recipe.variants(), !recipe.measure().profiler().empty()),
      checks(folder / "target.csv", recipe.variants(), !recipe.measure().profiler().empty()) {}

RunFolder StudyFolder::run_folder(int id) const {
    return RunFolder(path / fmt::format("{:04}", id));
}

OpenRun StudyFolder::open(const ScheduledRun& run) const {
    const auto folder = run_folder(run.id);
    return {run, folder, fmt::format("scalescout-{}-{}", run.id, schedule.token), folder.order()};
}

std::vector<OpenRun> StudyFolder::open_runs() const {
    std::vector<OpenRun> runs;
    const int round = last_round();
    for (const auto& run : schedule.runs) {
        // What an earlier round left unstarted was beyond the budget.
        if ((run.is_check() ? checks : log).find(run.id) == nullptr &&
            (run.is_check() || run.round == round || run_folder(run.id).outcome())) {
            runs.push_back(open(run));
        }
    }
    return runs;
}

int StudyFolder::next_id() const {
    int last = schedule.runs.empty() ? 0 : schedule.runs.back().id;
    for (const auto& run : log.measured().runs) {
        last = std::max(last, id_of(run));
    }
    while (std::filesystem::exists(run_folder(last + 1).path())) {
        ++last;
    }
    return last + 1;
}

int StudyFolder::last_round() const {
    int last = 0;
    for (const auto& run : schedule.runs) {
        last = std::max(last, run.round);
    }
    for (const auto& run : log.measured().runs) {
        last = std::max(last, run.round.value_or(0));
    }
    return last;
}

int StudyFolder::rounds_used() const {
    return std::max(last_round() - std::max(first_good_round(log), 1) + 1, 0);
}

bool StudyFolder::is_outdated(const Run& run, const RunLog& source) const {
    const auto folder = run_folder(id_of(run));
    auto then = folder.order();
    if (!then) {
        return false;
    }
    // An order of version 1 holds the values of variables.
    then = then->resolved();
    try {
        const auto now = recipe.order(source.at(run), folder).resolved();
        const bool same_steps = std::ranges::equal(now.steps, then->steps, {}, &Step::words, &Step::words);
        // A whole run in which no mark was found owes nothing to the way of finding them.
        const bool other_marks = now.progress && then->progress && now.progress->digest != then->progress->digest &&
                                 (run.status != Status::ok || !folder.progress().value_or(Progress{}).marks.empty());
        return other_marks || now.command() != then->command() || now.environment != then->environment ||
               now.directory != then->directory || now.linked_templates != then->linked_templates ||
               differs(then->inputs, now.inputs) ||
               differs(file_content(folder.measured_by()).value_or(""), recipe.measure_digest()) ||
               (run.status != Status::ok &&
                (!same_steps || now.time_limit != then->time_limit || differs(then->job_settings, now.job_settings)));
    } catch (const InputError&) {
        // The study no longer has linked values for this point, so there is nothing to compare with.
        return false;
    }
}

bool StudyFolder::is_forgiven(const Run& run, const RunLog& source) const {
    const bool false_start = &source == &log && run.round.value_or(INT_MAX) < first_good_round(log);
    return run.status != Status::ok &&
           (false_start || note_of(run).starts_with(interrupted) || is_outdated(run, source));
}

std::vector<ScheduledRun> StudyFolder::take_retries() {
    std::vector<ScheduledRun> retries;
    const int round = last_round();
    for (auto& run : schedule.runs) {
        const auto* logged =
            run.round == round && !run.retried && run.retries < most_retries ? log.find(run.id) : nullptr;
        if (logged != nullptr && note_of(*logged).starts_with(interrupted)) {
            auto& retry = retries.emplace_back(run);
            retry.id = next_id() + static_cast<int>(retries.size()) - 1;
            ++retry.retries;
            run.retried = true;
        }
    }
    return retries;
}

double StudyFolder::overhead() const {
    double all = 0;
    double measured = 0;
    for (const auto& run : log.measured().runs) {
        const auto outcome = recipe.has_other_steps() ? run_folder(id_of(run)).outcome() : std::nullopt;
        if (outcome && run.status == Status::ok) {
            all += outcome->seconds;
            measured += outcome->elapsed.value_or(0);
        }
    }
    return measured > 0 ? all / measured : 1.0 + recipe.warmups();
}

Model StudyFolder::elapsed_model(const Labels& variant, const FitOptions& options) const {
    const auto& measured = log.measured();
    Series times{.unit = "s"};
    for (const auto& series : measured.series) {
        if (is_of(variant, series.categories)) {
            times.courses.insert(times.courses.end(), series.courses.begin(), series.courses.end());
        }
    }
    const auto stopped = short_runs(measured);
    for (std::uint32_t index = 0; index < measured.runs.size(); ++index) {
        const auto& run = measured.runs[index];
        if (run.status == Status::ok && run.elapsed && is_of(variant, run.categories) && !stopped.contains(index)) {
            times.samples.push_back({.point = run.point, .value = *run.elapsed, .run = index});
        }
    }
    return times.samples.empty() && times.courses.empty() ? Model{.error = "no runs"} : fit(measured, times, options);
}

}  // namespace scalescout::runner
