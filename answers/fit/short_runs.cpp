#include "answers/fit/short_runs.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/option_name.hpp"
#include "modeler/data/courses.hpp"
#include "modeler/progress/whole_time.hpp"

namespace scalescout::answers {

std::vector<ShortRun> short_runs_of(const Measurements& measurements, const Series& series, double level,
                                    std::optional<double> limit) {
    if (count_short_runs(series) == 0) {
        return {};
    }
    std::vector<ShortRun> runs;
    for (auto course = series.courses.begin(); const auto& whole : modeler::whole_times(series)) {
        if (course->is_short()) {
            runs.push_back({.point = course->point,
                            .at = measurements.points[course->point],
                            .id = course->run == no_run ? "" : measurements.runs[course->run].id,
                            .last = course->marks.back(),
                            .value = std::exp(whole.median),
                            .low = std::exp(whole.quantile((1 - level) / 2)),
                            .high = std::exp(whole.quantile((1 + level) / 2)),
                            .within = limit ? std::optional{whole.below(std::log(*limit))} : std::nullopt});
        }
        ++course;
    }
    return runs;
}

void judge_time_limit(FitResult& result, const Measurements& measurements, double seconds) {
    for (std::size_t index = 0; index < result.regions.size(); ++index) {
        if (auto& region = result.regions[index]; region.seconds_per_unit && !region.short_runs.empty()) {
            region.short_runs = short_runs_of(measurements, measurements.series[index], result.level,
                                              seconds / *region.seconds_per_unit);
            result.time_limit = seconds;
        }
    }
    if (!result.time_limit) {
        result.warnings.push_back(fmt::format(
            "no run is still under way or was stopped early, so {} has nothing to judge", option_name("within")));
    }
}

}  // namespace scalescout::answers
