#pragma once

#include <scalescout/model.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "modeler/data/cuts.hpp"

namespace scalescout::analysis {

/// Gives one model per series, in their order.
using Fitter = std::function<std::vector<Model>(const Measurements&)>;

/// A backtest leaves at least this many values of the parameter to fit.
inline constexpr std::size_t least_kept_values = 3;

struct HeldOutPoint {
    Point at;
    /// The mean of the repetitions.
    double measured = 0;
    Prediction prediction;
    /// The prediction over `measured`, less 1.
    double error = 0;
    /// Whether the interval, widened by the noise that is left in `measured`, holds it. Empty if there is no interval.
    std::optional<bool> covered;
    /// The same as `error` for the ruler; NaN where it has no two points.
    double ruler_error = 0;
};

/// How one series fared without the largest values of one parameter.
struct Backtest {
    std::size_t series = 0;
    std::size_t parameter = 0;
    /// The largest value that the model saw.
    double last_kept = 0;
    Model model;
    /// Empty if the model has an error.
    std::vector<HeldOutPoint> points;
};

/// Series with too few values are passed over.
[[nodiscard]] std::vector<Backtest> backtest(const Measurements& measurements, const HoldOut& hold_out,
                                             const Fitter& fitter, double level);

}  // namespace scalescout::analysis
