#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

#include "answers/charts/model_lines.hpp"
#include "answers/fit/fit_result.hpp"

namespace scalescout::answers {

/// Maps values to cells; logarithmic where they are positive and span a decade.
class CellScale {
public:
    CellScale(double least, double most, int cells)
        : logarithmic_(least > 0 && most >= 10 * least), first_(warp(least)), last_(warp(most)), cells_(cells) {
        if (last_ - first_ <= 1e-3 * std::abs(last_)) {
            const double margin = last_ == 0 ? 1 : 0.1 * std::abs(last_);
            first_ -= margin;
            last_ += margin;
        }
    }

    /// -1 or `cells` for a value outside the plot.
    [[nodiscard]] int cell(double value) const {
        const double place = (warp(value) - first_) / (last_ - first_) * (cells_ - 1);
        return std::isnan(place) ? -1 : static_cast<int>(std::lround(std::clamp<double>(place, -1, cells_)));
    }

    [[nodiscard]] double value(int cell) const {
        const double warped = std::lerp(first_, last_, static_cast<double>(cell) / (cells_ - 1));
        return logarithmic_ ? std::exp(warped) : warped;
    }

    [[nodiscard]] std::string_view note() const { return logarithmic_ ? " (log)" : ""; }

private:
    [[nodiscard]] double warp(double value) const { return logarithmic_ ? std::log(value) : value; }

    bool logarithmic_;
    double first_;
    double last_;
    int cells_;
};

/// One region against one parameter, for a terminal.
struct TextChart {
    static constexpr int width = 64;

    Model model;
    PlotSlice slice;
    std::size_t parameter = 0;
    CellScale x;
    /// One per column.
    std::vector<Prediction> curve;
};

/// The few largest regions of each metric, out to the targets.
[[nodiscard]] std::vector<TextChart> text_charts(const Measurements& measurements, const FitResult& result,
                                                 std::size_t parameter);

}  // namespace scalescout::answers
