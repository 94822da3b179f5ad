#include "agent/state/mark_model.hpp"

#include <algorithm>
#include <cmath>

#include "modeler/data/time_metric.hpp"
#include "modeler/progress/whole_time.hpp"

namespace scalescout::agent {
namespace {

/// By judgement, from real runs: the share of a run before its first mark; and how far off that may be, without and
/// with another run of the code to go by.
constexpr double usual_first_share = 0.02;
constexpr double blind_mark_doubt = 1.3;
constexpr double mark_doubt = 0.6;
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

MarkModel::MarkModel(const Measurements& measured, const Ledger& ledger)
    : first_(usual_first_share), enough_(enough_marks * usual_first_share), doubt_(blind_mark_doubt) {
    double longest = 0;
    for (const auto& series : measured.series) {
        const auto wholes = modeler::whole_times(series);
        for (std::size_t index = 0; index < wholes.size(); ++index) {
            const auto& marks = series.courses[index].marks;
            has_whole_course_ = has_whole_course_ || !series.courses[index].is_short();
            if (const double whole = std::exp(wholes[index].median); marks.back().value > longest) {
                longest = marks.back().value;
                const auto first = std::ranges::upper_bound(marks, 0, {}, &Mark::progress);
                const auto count = std::min(marks.end() - first, enough_marks);
                first_ = first->value / whole;
                enough_ = first[count - 1].value / whole * enough_marks / static_cast<double>(count);
                doubt_ = mark_doubt;
            }
        }
    }
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::timeout) {
            silent_.emplace_back(measured.points[execution.point], execution.seconds.value_or(0));
        }
    }
}

Glimpse MarkModel::glimpse(const Point& point, const Price& whole, double stop_after) const {
    // What has kept a smaller run silent is likely to keep this one so for longer.
    double silence = 1e-9 * whole.seconds;
    for (const auto& [smaller, seconds] : silent_) {
        silence = std::ranges::equal(smaller, point, std::less_equal{}) ? std::max(silence, 2 * seconds) : silence;
    }
    const double share = std::min(stop_after / whole.seconds, 1.0);
    const double margin = stop_after / std::max(enough_ * whole.seconds, silence);
    return {share,
            std::log(stop_after / std::max(first_ * whole.seconds, silence)) / std::hypot(whole.doubt, doubt_),
            std::log(margin),
            (1 - share) * ((usual_error * std::sqrt(1 - std::log(share))) + (error_of_few_marks * std::exp(-margin)))};
}

}  // namespace scalescout::agent
