#include "runner/folder/study_folder.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <climits>

#include "runner/runs/record.hpp"
#include "study/status.hpp"

namespace scalescout::runner {
namespace {

int first_good_round(const RunLog& log) {
    int first = INT_MAX;
    for (const auto& run : log.measured().runs) {
        first = run.status == Status::ok ? std::min(first, run.round.value_or(1)) : first;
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
      schedule(Schedule::read(folder / "schedule", recipe.study().parameters)),
      log(folder / "log.csv", recipe.study()),
      checks(folder / "target.csv", recipe.study()) {}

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
    const auto then = folder.order();
    if (!then) {
        return false;
    }
    try {
        const auto now = recipe.order(source.measured().points[run.point], folder);
        const bool same_steps = std::ranges::equal(now.steps, then->steps, {}, &Step::words, &Step::words);
        return now.command() != then->command() || now.environment != then->environment ||
               (run.status != Status::ok && (!same_steps || now.time_limit != then->time_limit));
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

double StudyFolder::overhead() const {
    double all = 0;
    double measured = 0;
    for (const auto& run : log.measured().runs) {
        const auto outcome = recipe.has_other_steps() ? run_folder(id_of(run)).outcome() : std::nullopt;
        if (outcome && outcome->status == Status::ok) {
            all += outcome->seconds;
            measured += outcome->elapsed.value_or(0);
        }
    }
    return measured > 0 ? all / measured : 1.0 + recipe.warmups();
}

Series StudyFolder::elapsed_series() const {
    Series series;
    for (const auto& run : log.measured().runs) {
        if (run.status == Status::ok && run.elapsed) {
            series.samples.push_back({.point = run.point, .value = *run.elapsed});
        }
    }
    return series;
}

}  // namespace scalescout::runner
