#pragma once

// What marks measurements as a profiler's. It all lies in the names of metrics and regions, so any format can hold it.

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace scalescout {

/// Starts the metric that a call path costs without its callees, as in `self_time`.
inline constexpr std::string_view self_prefix = "self_";
/// Before that metric's name: the greatest value of any rank.
inline constexpr std::string_view max_prefix = "max_";
inline constexpr std::string_view calls_metric = "calls";
/// What one sample stands for in a run of a sampling profiler.
inline constexpr std::string_view period_metric = "sample_period";

[[nodiscard]] inline bool is_self_cost(const Series& series) {
    return series.metric.starts_with(self_prefix);
}
/// Whether a series is any of the above, given that the measurements hold a profile.
[[nodiscard]] bool is_of_profile(const Series& series);

/// A profile leaves out what it did not see, so each call path gets a 0 for the runs that lack it, and sampled ones
/// learn their period. Throws InputError if that would make more than `most_values`.
void complete_profiles(Measurements& measured, std::size_t most_values);

/// Where the whole runs were also timed without the profiler, as the `time` of `main`, scales the profile's times down
/// so that they add up to that in the longest run. Returns the factor by which they exceeded it, or 1.
double remove_overhead(Measurements& measured);

/// One name of a call path: `solve`, `solve (solver.c:12)`, or with square brackets for a library's, `memmove
/// [libc.so]`.
struct Frame {
    std::string_view name;
    /// Or a library's name.
    std::string_view file;
    int line = 0;
    bool is_library = false;
};
[[nodiscard]] Frame frame_of(std::string_view label);

/// The user's innermost function on a path, or the last name if all are a library's.
[[nodiscard]] std::string_view owner_in(std::span<const std::string_view> path);

/// Without a C++ function's result, template arguments and parameters.
[[nodiscard]] std::string bare_name(std::string_view function);

/// For reading: bare names without places, from `main` or the user's first function on, and without the depths of a
/// library at its end.
[[nodiscard]] std::string brief_path(std::string_view region);

}  // namespace scalescout
