#pragma once

#include <span>

#include "agent/state/uncertainty.hpp"
#include "study/ledger.hpp"

namespace scalescout::agent {

/// What the runs made so far leave unknown of a smooth surface through them: a power law that may bend a little. It
/// ignores the measured values, so it is a second opinion that holds even where the formulas are wrong. The last of
/// `points` are the study's targets.
[[nodiscard]] Uncertainty trend_uncertainty(const Study& study, const Measurements& measured, const Ledger& ledger,
                                            std::span<const Point> points, double noise);

}  // namespace scalescout::agent
