#pragma once

#include "experiments/calibration/backtest.hpp"

namespace scalescout::calibration {

/// A file whose series follow laws exactly, but for noise and a few odd runs. Real series seldom do, and seldom reach
/// far enough to show it, so these teach the priors what a clear law looks like, and to believe it.
[[nodiscard]] Backtest planted_backtest(Random random);

}  // namespace scalescout::calibration
