#pragma once

#include <scalescout/measurements.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>

namespace scalescout {

/// Whether it has neither a whole run nor a short one.
[[nodiscard]] inline bool has_no_runs(const Series& series) {
    return series.samples.empty() && series.courses.empty();
}

[[nodiscard]] inline std::size_t count_short_runs(const Series& series) {
    return static_cast<std::size_t>(std::ranges::count_if(series.courses, &Course::is_short));
}

/// A run with marks in several series counts once.
[[nodiscard]] inline std::size_t count_short_runs(const Measurements& measurements) {
    std::size_t unnumbered = 0;
    std::set<std::uint32_t> runs;
    for (const auto& series : measurements.series) {
        for (const auto& course : series.courses) {
            if (course.is_short() && course.run == no_run) {
                ++unnumbered;
            } else if (course.is_short()) {
                runs.insert(course.run);
            }
        }
    }
    return unnumbered + runs.size();
}

/// Whether its marks are as `Course` says, and it refers to a point and a run that there are.
[[nodiscard]] inline bool is_sound(const Course& course, const Measurements& measurements) {
    const auto& marks = course.marks;
    const auto is_out_of_order = [](Mark a, Mark b) { return !(a.progress < b.progress && a.value <= b.value); };
    return course.point < measurements.points.size() &&
           (course.run == no_run || course.run < measurements.runs.size()) && !marks.empty() &&
           marks.front().progress >= 0 && marks.front().value >= 0 && marks.back().shows_pace() &&
           marks.back().progress <= 1 && std::isfinite(marks.back().value) &&
           std::ranges::adjacent_find(marks, is_out_of_order) == marks.end();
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
