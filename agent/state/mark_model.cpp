#include "agent/state/mark_model.hpp"

#include <algorithm>
#include <cmath>

#include "agent/state/grid.hpp"
#include "base/order.hpp"
#include "base/units.hpp"
#include "modeler/data/time_metric.hpp"
#include "modeler/progress/whole_time.hpp"

namespace scalescout::agent {
namespace {

/// By judgement, from real runs: the share of a run before its first mark, and how far off that may be.
constexpr double usual_first_share = 0.02;
constexpr double blind_mark_doubt = 1.3;
/// The same with another run to go by: the usual power, and how far off it and that run may be.
constexpr double usual_mark_power = 0.7;
constexpr double mark_power_doubt = 0.35;
constexpr double mark_doubt = 0.35;
constexpr std::size_t most_marked_runs = 64;
constexpr std::ptrdiff_t enough_marks = 3;
/// The usual error of a whole time that is predicted from enough marks, and from too few.
constexpr double usual_error = 0.05;
constexpr double error_of_few_marks = 0.6;

}  // namespace

bool may_stop_runs(const Study& study, const Measurements& measured, const Ledger& ledger) {
    const bool predicts_time =
        ledger.metric.empty() ? study.metric.empty() || study.metric == "time" : time_metric(measured) == ledger.metric;
    return study.reports_progress && predicts_time && study.budget;
}

Glimpse Glimpse::of(const Price& whole, const MarkTimes& marks, double stop_after) {
    const double share = std::min(stop_after / whole.seconds, 1.0);
    const double margin = stop_after / marks.enough;
    return {share, std::log(margin),
            (1 - share) * ((usual_error * std::sqrt(1 - std::log(share))) + (error_of_few_marks * std::exp(-margin)))};
}

MarkModel::MarkModel(const Study& study, const Measurements& measured, const Ledger& ledger) : study_(&study) {
    for (const auto& series : measured.series) {
        const auto wholes = modeler::whole_times(series);
        for (std::size_t index = 0; index < wholes.size(); ++index) {
            const auto& [point, run, line, marks] = series.courses[index];
            const double unit = std::log(seconds_per(series.unit, "the log's " + series.metric));
            const auto first = std::ranges::find_if(marks, &Mark::shows_pace);
            const auto count = std::min(marks.end() - first, enough_marks);
            const double enough = first[count - 1].value * enough_marks / static_cast<double>(count);
            marked_.push_back({measured.points[point], unit + wholes[index].median, unit + std::log(first->value),
                               unit + std::log(enough)});
            has_whole_course_ = has_whole_course_ || !series.courses[index].is_short();
        }
    }
    modeler::keep_evenly(marked_, most_marked_runs);
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::timeout) {
            silent_.emplace_back(measured.points[execution.point], execution.seconds.value_or(0));
        }
    }
}

MarkTimes MarkModel::at(const Point& point, const Price& whole) const {
    MarkTimes times{usual_first_share * whole.seconds, enough_marks * usual_first_share * whole.seconds,
                    std::hypot(blind_mark_doubt, whole.doubt)};
    if (!marked_.empty()) {
        const auto& nearest = *std::ranges::min_element(marked_, {}, [&](const Marked& run) {
            double distance = 0;
            for (std::size_t axis = 0; axis < point.size(); ++axis) {
                distance += std::abs(log_ratio(*study_, axis, run.point[axis], point[axis]));
            }
            return distance;
        });
        // A ridge regression through the nearest run, in which runs of a very different length count no more than
        // others.
        double squares = std::pow(mark_doubt / mark_power_doubt, 2);
        double products = squares * usual_mark_power;
        for (const auto& run : marked_) {
            const double apart = run.whole - nearest.whole;
            const double weight = 1 / (1 + (apart * apart / 4));
            squares += weight * apart * apart;
            products += weight * apart * (run.first - nearest.first);
        }
        const double power = std::clamp(products / squares, 0.0, 1.0);
        const double longer = std::log(whole.seconds) - nearest.whole;
        times = {std::exp(nearest.first + (power * longer)), std::exp(nearest.enough + (power * longer)),
                 std::hypot(mark_doubt, mark_doubt * longer / std::sqrt(squares), std::max(power, 0.5) * whole.doubt)};
    }
    // What has kept a smaller run silent is likely to keep this one so for longer.
    for (const auto& [smaller, seconds] : silent_) {
        if (std::ranges::equal(smaller, point, std::less_equal{})) {
            times.first = std::max(times.first, 2 * seconds);
            times.enough = std::max(times.enough, 3 * seconds);
        }
    }
    return times;
}

}  // namespace scalescout::agent
