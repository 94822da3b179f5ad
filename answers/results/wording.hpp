#pragma once

#include <scalescout/model.hpp>

#include <span>
#include <string>
#include <utility>

#include "base/line_chart.hpp"

namespace scalescout {

/// Three significant digits, without an exponent from 0.001 to a million; "-" if it is not finite.
[[nodiscard]] std::string rounded_text(double value);

/// Enough digits to read the number back; empty if it is not finite.
[[nodiscard]] std::string exact_text(double value);

/// The numerator and the least denominator of an exponent; the denominator is 0 if no small one serves.
[[nodiscard]] std::pair<long, long> as_fraction(double power, long largest_denominator = 12);

/// As in "4.2%" or "85%".
[[nodiscard]] std::string percent_text(double share);

/// As in "81 .. 99.5"; "-" if there is no interval.
[[nodiscard]] std::string interval_text(double low, double high);

/// As in "1.88x (1.85 .. 1.91)".
[[nodiscard]] std::string ratio_text(double value, double low, double high);

/// As in "p=1024,n=9000", which `--at` reads.
[[nodiscard]] std::string point_text(std::span<const std::string> parameters, const Point& point);

/// As in "time (s)".
[[nodiscard]] std::string metric_text(const Model& model);

/// As in "machine=archer2, solver=cg".
[[nodiscard]] std::string labels_text(const Labels& labels);

/// The region, in brief if it is a long path of a profiler's.
[[nodiscard]] std::string region_text(const Model& model);

/// The region, with its categories and, if asked for, its metric.
[[nodiscard]] std::string series_name(const Model& model, bool with_metric);

/// A line without points, which tells in the legend what dashes and bands mean.
[[nodiscard]] ChartLine prediction_key(double level, Marks marks);

}  // namespace scalescout
