#pragma once

#include <scalescout/model.hpp>

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/line_chart.hpp"

namespace scalescout::answers {

/// The samples along one parameter, with the others fixed.
struct PlotSlice {
    Point held;
    /// Rising.
    std::vector<std::pair<double, double>> samples;
    /// What the short runs come to, with their intervals. Rising.
    std::vector<ChartPoint> estimates;

    /// The least and the greatest value of the parameter, among both.
    [[nodiscard]] double first() const;
    [[nodiscard]] double last() const;
};

/// At the first target's values if those were measured, and else where the parameter was measured most. The series must
/// have a run.
[[nodiscard]] PlotSlice chosen_slice(const Measurements& measurements, const Series& series, std::size_t parameter,
                                     std::span<const Point> targets, double level = 0.9);

/// Adds the model with its interval: solid between the samples, and dashed out to the estimates, `from` and `to`.
void add_model_curves(LineChart& chart, const std::string& name, const PlotSlice& slice, std::size_t parameter,
                      const std::function<Prediction(const Point&)>& predict, double from, double to);

/// The same, with the samples as filled marks, and the estimates as hollow ones on a bar.
void add_model_lines(LineChart& chart, const std::string& name, const PlotSlice& slice, std::size_t parameter,
                     const std::function<Prediction(const Point&)>& predict, double from, double to);

/// As in "size (MB)".
[[nodiscard]] std::string parameter_title(const Measurements& measurements, std::size_t parameter);

}  // namespace scalescout::answers
