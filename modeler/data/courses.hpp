#pragma once

#include <scalescout/measurements.hpp>

#include <algorithm>
#include <cstddef>

namespace scalescout {

/// Whether it has neither a whole run nor a short one.
[[nodiscard]] inline bool has_no_runs(const Series& series) {
    return series.samples.empty() && series.courses.empty();
}

[[nodiscard]] inline std::size_t count_short_runs(const Series& series) {
    return static_cast<std::size_t>(std::ranges::count_if(series.courses, &Course::is_short));
}

/// Calls `visit` with each sample and each course, which both have a `point`, a `run` and a `line`.
void for_each_run(auto& series, const auto& visit) {
    std::ranges::for_each(series.samples, visit);
    std::ranges::for_each(series.courses, visit);
}

/// Erases the samples and the courses for which `holds`.
void erase_runs_if(Series& series, const auto& holds) {
    std::erase_if(series.samples, holds);
    std::erase_if(series.courses, holds);
}

/// Replaces the value of each sample and each mark.
void transform_values(Series& series, const auto& transform) {
    for (auto& sample : series.samples) {
        sample.value = transform(sample.value);
    }
    for (auto& course : series.courses) {
        for (auto& mark : course.marks) {
            mark.value = transform(mark.value);
        }
    }
}

}  // namespace scalescout
