#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "answers/subject.hpp"

namespace scalescout::answers {

/// The flags of `speedup`.
struct SpeedupOptions {
    /// Empty: the only parameter that varies.
    std::string along;
    bool weak = false;
    /// With NaN where no value is given. Values of `along` add rows, and those of other parameters choose the lines.
    std::vector<Point> at;
    /// An expression in the parameters. Empty: `along`, times the threads or processes that go with it.
    std::string cores;
    /// The least that a recommended size has.
    double efficiency = 0.7;
    /// Of a campaign; for a rate, its units of work.
    std::optional<double> runs;
    bool total = false;
    /// How many regions of each metric to keep.
    std::optional<std::size_t> top;
    double level = 0.9;
};

/// The ends are NaN for what was measured.
struct Estimate {
    double value = NAN;
    double low = NAN;
    double high = NAN;
};

struct SpeedupRow {
    Point at;
    bool measured = false;
    Estimate value;
    Estimate speedup;
    Estimate efficiency;
    /// Of one run, or for a rate of one unit of work. NaN if the metric does not tell.
    Estimate core_hours;
};

/// What turns a metric into hours.
struct HourRate {
    /// The hours of one run are `factor * value`; those of a rate's unit of work are `factor / value`.
    double factor = NAN;
    /// For a rate: "ns" of "ns/day".
    std::string work;
};

[[nodiscard]] HourRate hour_rate_of(const Model& model, const std::optional<std::string>& time_metric);

/// One region, with the other parameters held.
struct SpeedupSeries {
    Model model;
    HourRate hour_rate;
    /// Rising. The first one that was measured is the reference.
    std::vector<SpeedupRow> rows;
    std::size_t reference = 0;
    std::size_t recommended = 0;
    std::string reason;
    /// Whether it is taken for strong scaling and looks like weak scaling.
    bool may_be_weak = false;
    /// Whether tables and figures for people show it.
    bool shown = false;
};

struct SpeedupResult {
    SpeedupOptions options;
    std::vector<std::string> parameters;
    std::size_t along = 0;
    std::string along_unit;
    /// In the order of the input.
    std::vector<SpeedupSeries> series;
    Reliance reliance;
    std::vector<std::string> warnings;
};

/// For the times and rates among the metrics, or all if there are none. `models` are those of the series of
/// `measurements`. Throws InputError if no table can be made.
[[nodiscard]] SpeedupResult speedup(const Measurements& measurements, std::span<const Model> models,
                                    SpeedupOptions options);

}  // namespace scalescout::answers
