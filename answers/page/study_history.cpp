#include "answers/page/study_history.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>
#include <map>

#include "answers/total.hpp"
#include "base/order.hpp"
#include "base/parallel.hpp"
#include "modeler/data/call_tree.hpp"

namespace scalescout::answers {
namespace {

constexpr std::size_t most_progress_steps = 30;
constexpr std::size_t most_timelines = 8;

struct Timeline {
    /// Of one region, or the sums of several, by the ledger's numbering of executions.
    std::map<std::size_t, Sample> samples;
    /// Marks cannot be summed, so only a region that stays apart has any.
    std::span<const Course> courses;
};

/// The regions that are largest at the first target stay apart, because each has a simple formula where their sum has
/// none. The others are summed, so that a large profile is not refitted at every step.
std::vector<Timeline> timelines_of(const StudyHistory& history, std::span<const Model> models,
                                   std::vector<std::size_t> parts) {
    const auto& measured = history.measured;
    const auto& ledger = history.ledger;
    std::vector<double> sizes(measured.series.size());
    for (const auto part : parts) {
        const auto& model = models[part];
        sizes[part] = model.error.empty() ? model.predict(history.study.targets.front()).value : 0;
    }
    std::ranges::stable_sort(parts, std::greater{}, [&](std::size_t part) { return sizes[part]; });

    std::vector<std::vector<std::size_t>> unnamed(measured.points.size());
    for (std::size_t i = measured.runs.size(); i < ledger.executions.size(); ++i) {
        unnamed[ledger.executions[i].point].push_back(i);
    }
    std::vector<Timeline> timelines(std::min(parts.size(), most_timelines));
    for (std::size_t rank = 0; rank < parts.size(); ++rank) {
        auto& timeline = timelines[std::min(rank, most_timelines - 1)];
        if (rank + 1 < most_timelines) {
            timeline.courses = measured.series[parts[rank]].courses;
        }
        std::vector<std::size_t> seen(measured.points.size());
        for (const auto& sample : measured.series[parts[rank]].samples) {
            const auto execution = sample.run != no_run ? sample.run : unnamed[sample.point].at(seen[sample.point]++);
            timeline.samples.try_emplace(execution, Sample{sample.point, 0, sample.run}).first->second.value +=
                sample.value;
        }
    }
    return timelines;
}

/// Empty if there are so few points that the interval would only show the prior.
analysis::Total total_up_to(std::size_t last, const std::vector<Timeline>& timelines, const Measurements& measured,
                            const FitOptions& options) {
    analysis::Total total;
    std::size_t most_points = 0;
    for (const auto& timeline : timelines) {
        Series so_far;
        for (const auto& [execution, sample] :
             std::ranges::subrange(timeline.samples.begin(), timeline.samples.upper_bound(last))) {
            so_far.samples.push_back(sample);
        }
        std::ranges::copy_if(timeline.courses, std::back_inserter(so_far.courses),
                             [&](const Course& course) { return course.run <= last; });
        if (auto model = fit(measured, so_far, options); model.error.empty()) {
            most_points = std::max(most_points, model.point_count);
            total.parts.push_back(std::move(model));
        }
    }
    return most_points < measured.parameters.size() + 2 ? analysis::Total{} : total;
}

}  // namespace

StudyHistory study_history(const Study& study, const Measurements& measured, std::span<const Model> models,
                           const FitOptions& options, double level) {
    StudyHistory history{study, measured, make_ledger(study, measured)};
    const auto parts = parts_of_whole(measured, history.ledger.metric);
    history.unit = parts.empty() ? "" : measured.series[parts.front()].unit;
    const auto timelines = timelines_of(history, models, parts);

    std::size_t runs = 0;
    double spent = 0;
    for (const auto& execution : history.ledger.executions) {
        ++runs;
        spent += execution.status == Status::pending ? 0 : execution.cost.value_or(0);
        if (execution.status == Status::ok) {
            history.progress.push_back({runs, spent});
        }
    }
    modeler::keep_evenly(history.progress, most_progress_steps, 1);
    analysis::for_each_index(history.progress.size(), [&](std::size_t index) {
        auto& step = history.progress[index];
        if (const auto total = total_up_to(step.runs - 1, timelines, measured, options); !total.parts.empty()) {
            for (const auto& target : study.targets) {
                step.predictions.push_back(total.predict(target, level));
            }
        }
    });
    std::erase_if(history.progress, [](const StudyProgress& step) { return step.predictions.empty(); });
    return history;
}

}  // namespace scalescout::answers
