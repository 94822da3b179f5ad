#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace scalescout {

/// One value per parameter, in the order of `Measurements::parameters`.
using Point = std::vector<double>;

/// Names with their text, in the order of the input.
using Labels = std::vector<std::pair<std::string, std::string>>;

inline constexpr std::uint32_t no_run = UINT32_MAX;

/// One repetition of a measurement.
struct Sample {
    /// Index into `Measurements::points`.
    std::uint32_t point = 0;
    double value = 0;
    /// Index into `Measurements::runs`, where the input says which execution gave the value.
    std::uint32_t run = no_run;
    /// The line of the input, counted from 1; 0 if there is none.
    std::uint32_t line = 0;
};

/// The value, usually the time since the start, at which a share of a run's work was done.
struct Mark {
    /// From 0 to 1.
    double progress = 0;
    double value = 0;

    /// Whether a rate follows from it.
    [[nodiscard]] bool shows_pace() const { return progress > 0 && value > 0; }
};

/// The progress marks of one run. Those of a whole run end with its value at 1, and that run has a sample too. A run
/// that was stopped early has none.
struct Course {
    /// As in `Sample`.
    std::uint32_t point = 0;
    std::uint32_t run = no_run;
    std::uint32_t line = 0;
    /// The progress rises and the value does not fall. The last mark shows the pace.
    std::vector<Mark> marks;

    [[nodiscard]] bool is_short() const { return marks.back().progress < 1; }
};

/// Every usable value of one region and metric.
struct Series {
    /// A call path joins its names with "->".
    std::string region = "main";
    std::string metric = "time";
    std::string unit;
    /// The values of category columns (machine, algorithm) that set this series apart.
    Labels categories;
    std::vector<Sample> samples;
    /// Whether a region's values include those of the regions inside it; empty if the input does not say.
    std::optional<bool> inclusive;
    /// Where an input nests regions by indentation: the spaces before this one's name.
    std::uint32_t indent = 0;
    /// Whether the metric is a rate, not a cost. If empty, its unit and name decide.
    std::optional<bool> higher_is_better;
    /// If the values are counts of a profiler's samples: what one of them stands for.
    double sample_period = 0;
    /// Of the runs that reported their progress. Where all were stopped early, there are no samples.
    std::vector<Course> courses;
};

enum class Status { ok, failed, timeout, pending };

/// One execution at a point. Only an `ok` run has samples or marks.
struct Run {
    std::uint32_t point = 0;
    Status status = Status::ok;
    std::string id;
    std::optional<int> round;
    /// Seconds. For a timeout, a lower bound.
    std::optional<double> elapsed;
    /// The charge in core-seconds. For a pending run, the expected one.
    std::optional<double> cost;
    /// The `meta_*` columns, with their full names.
    Labels meta;
    /// The values of the category columns, which a run without a value has too.
    Labels categories;
};

struct Measurements {
    std::vector<std::string> parameters;
    /// Distinct points; every value is finite and not negative.
    std::vector<Point> points;
    std::vector<Series> series;
    /// Empty unless the input describes executions (run, round, status, elapsed, cost or meta_* columns).
    std::vector<Run> runs;
    /// One per parameter, or none at all if no parameter has a unit.
    std::vector<std::string> parameter_units;
};

}  // namespace scalescout
