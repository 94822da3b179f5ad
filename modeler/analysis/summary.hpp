#pragma once

#include <scalescout/model.hpp>

#include <span>

#include "modeler/data/coverage.hpp"

namespace scalescout::analysis {

/// A formula that means the predictions. The most probable formula need not: on real codes, predictions lean on the
/// last measurements and on rules other than the formula.
struct Summary {
    Formula formula;
    /// Where it was made to follow them.
    Extent range;
    /// Its greatest relative distance from them there.
    double deviation = 0;
    /// Whether it is the model's own formula, or with regimes that of the last.
    bool is_own = true;

    [[nodiscard]] bool follows() const { return deviation <= 0.1; }
};

/// The simplest positive formula of at most three terms that follows the predictions from the last measured values to
/// the targets; without any, to four times those values. Where none does, it is the closest.
[[nodiscard]] Summary summary_of(const Model& model, std::span<const Point> targets = {});

/// Those of the targets that lie outside the model's data.
[[nodiscard]] std::vector<Point> targets_beyond(const Model& model, std::vector<Point> targets);

/// Each parameter's least and greatest value in a model's data.
[[nodiscard]] Extent extent_of(const Model& model);

}  // namespace scalescout::analysis
