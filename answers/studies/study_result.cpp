#include "answers/studies/study_result.hpp"

#include <algorithm>

#include "answers/total.hpp"

namespace scalescout::answers {
namespace {

/// One run scatters around the mean, so it is held against the interval of a run.
std::string check_verdict(const Prediction& predicted, double measured, const Run* lost_run) {
    if (lost_run != nullptr) {
        return lost_run->status == Status::timeout ? "timed out" : "failed";
    }
    const double rounding = 1e-9 * std::abs(measured);
    return measured > predicted.run_high + rounding             ? "above the interval"
           : measured < analysis::run_low(predicted) - rounding ? "below the interval"
                                                                : "ok";
}

}  // namespace

std::vector<TargetCheck> target_checks(const Measurements& checked, const FitResult& fitted) {
    const auto& targets = fitted.targets;
    std::vector<TargetCheck> checks;
    for (const auto index : fitted.ranked_in_input_order()) {
        const auto& region = fitted.regions[index];
        const auto add = [&](std::uint32_t point, double measured, const Run* lost_run) {
            const auto target = std::ranges::find(targets, checked.points[point]);
            if (target != targets.end() && !region.predictions.empty()) {
                const auto& predicted = region.predictions[target - targets.begin()];
                checks.push_back({region.model, *target, predicted, measured,
                                  check_verdict(predicted, measured, lost_run), lost_run});
            }
        };
        for (const auto& run : checked.runs) {
            if ((run.status == Status::timeout || run.status == Status::failed) &&
                is_of(run.categories, region.model.categories)) {
                add(run.point, NAN, &run);
            }
        }
        for (const auto& series : checked.series) {
            if (series.region != region.model.region || series.metric != region.model.metric ||
                series.categories != region.model.categories) {
                continue;
            }
            for (const auto& sample : series.samples) {
                add(sample.point, sample.value, nullptr);
            }
        }
    }
    return checks;
}

}  // namespace scalescout::answers
