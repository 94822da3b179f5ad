#pragma once

#include <vector>

#include "experiments/calibration/backtest.hpp"

namespace scalescout::calibration {

/// Each series' three largest values of the first parameter (one, in a grid), predicted from four values or more that
/// end at least `ratio` times below.
[[nodiscard]] std::vector<Backtest> scored_backtests(const Measurements& measurements, double ratio);

/// A backtest to learn from. The data is cut anywhere, in any parameters, and is shown as users might have it: with
/// fewer values, points, repetitions or regions. It may have no series.
[[nodiscard]] Backtest random_backtest(const Measurements& measurements, Random random);

}  // namespace scalescout::calibration
