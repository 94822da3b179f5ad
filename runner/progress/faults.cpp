#include "runner/progress/faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace scalescout::runner {
namespace {

/// A whole run may lack this share of its marks at the end, or twice the widest gap between them.
constexpr double unmarked_end = 0.25;

}  // namespace

std::optional<std::string> progress_fault(const StudyFolder& folder) {
    if (!folder.recipe.study().reports_progress) {
        return std::nullopt;
    }
    const auto settings = folder.recipe.progress_digest();
    std::optional<std::string> unmatched;
    std::set<int> rounds;
    bool has_matched = false;
    for (const auto& run : folder.log.measured().runs) {
        const auto files = folder.run_folder(id_of(run));
        const auto rule = files.order().value_or(Order{}).progress;
        const auto progress = rule && rule->digest == settings ? files.progress() : std::nullopt;
        // What a program prints as it fails says nothing of the template.
        if (!progress || run.status == Status::failed) {
            continue;
        }
        if (!progress->fault.empty()) {
            return fmt::format("in run {}, {}", run.id, progress->fault);
        }
        has_matched = has_matched || progress->unmatched.empty();
        rounds.insert(run.round.value_or(0));
        if (!unmatched && run.status == Status::ok) {
            unmatched = fmt::format("run {} has ended, and {}", run.id, progress->unmatched);
        } else if (!unmatched && rounds.size() > 1) {
            unmatched = fmt::format("two rounds gave no mark. Either the start-up takes longer than their runs, or {}",
                                    progress->unmatched);
        }
    }
    return has_matched ? std::nullopt : unmatched;
}

std::optional<std::string> progress_doubt(const Progress& progress, const OpenRun& run, const RunLog& log) {
    const auto& marks = progress.marks;
    const bool is_proven =
        std::ranges::any_of(log.measured().series, [](const Series& series) { return !series.courses.empty(); });
    if (run.outcome.status == Status::timeout && !progress.unmatched.empty() && !is_proven) {
        return fmt::format("run {} may still have been starting up when it was stopped. If it was not: {}",
                           run.scheduled.id, progress.unmatched);
    }
    if (run.outcome.status != Status::ok || marks.size() < 2) {
        return std::nullopt;
    }
    double widest = marks.front().progress;
    for (std::size_t index = 1; index < marks.size(); ++index) {
        widest = std::max(widest, marks[index].progress - marks[index - 1].progress);
    }
    if (1 - marks.back().progress <= std::max(unmarked_end, 2 * widest)) {
        return std::nullopt;
    }
    return fmt::format(
        "run {} ended at {:.3g}% of its progress. If the total is too large, the runs that are stopped early will seem "
        "far too long: correct it",
        run.scheduled.id, 100 * marks.back().progress);
}

}  // namespace scalescout::runner
